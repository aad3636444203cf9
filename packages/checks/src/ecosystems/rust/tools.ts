import type { Toolset } from '../../commands/toolset.ts';

const NARROWER = ['--lib', '--bins', '--doc', '--test *', '-p *', '--package *'];
const WIDER = ['--workspace', '--all-targets', '--all-features'];

export const tools: Toolset = {
  tools: [
    {
      commands: ['cargo test', 'cargo nextest run'],
      purpose: 'test',
      runsNothing: ['--no-run'],
      lax: NARROWER,
      strict: [...WIDER, '--include-ignored'],
    },
    { commands: ['cargo check'], purpose: 'types', lax: NARROWER, strict: WIDER },
    {
      commands: ['cargo clippy'],
      purpose: 'lint',
      lax: [...NARROWER, '-A *', '--cap-lints *'],
      strict: [...WIDER, '-D warnings', '-Dwarnings'],
    },
    { commands: ['cargo fmt'], needs: ['--check'], purpose: 'format' },
    { commands: ['cargo fmt'], purpose: 'build', writes: ['*'] },
    { commands: ['cargo build'], purpose: 'build', lax: NARROWER, strict: WIDER },
  ],
};
