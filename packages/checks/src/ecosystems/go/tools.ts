import type { Toolset } from '../../commands/toolset.ts';

const PICK_TESTS = ['-run *', '-skip *', '-short', '-vet off'];

export const tools: Toolset = {
  tools: [
    { commands: ['go test', 'gotestsum'], purpose: 'test', lax: PICK_TESTS, strict: ['-race'] },
    { commands: ['ginkgo'], purpose: 'test', lax: ['--focus *'] },
    { commands: ['go vet'], purpose: 'lint' },
    { commands: ['golangci-lint', 'golangci-lint run'], purpose: 'lint', lax: ['--issues-exit-code 0'] },
    { commands: ['staticcheck'], purpose: 'lint' },
    { commands: ['go build'], purpose: 'build' },
  ],
  launchers: ['go tool'],
  interpreters: ['go run'],
};
