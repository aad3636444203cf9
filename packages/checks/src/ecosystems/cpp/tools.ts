import type { Toolset } from '../../commands/toolset.ts';

export const tools: Toolset = {
  tools: [
    {
      commands: ['ctest'],
      purpose: 'test',
      runsNothing: ['-N'],
      lax: ['-E *', '-R *', '-L *', '-LE *', '--exclude-regex *', '--tests-regex *', '--gtest_filter *'],
      strict: ['--no-tests error'],
    },
    { commands: ['meson test'], purpose: 'test' },
    { commands: ['clang-tidy'], purpose: 'lint' },
    { commands: ['cppcheck'], purpose: 'lint' },
    { commands: ['cmake', 'ninja'], purpose: 'build', lax: ['-DBUILD_TEST* OFF'] },
    {
      commands: ['cc', 'gcc', 'g++', 'c++', 'clang', 'clang++'],
      purpose: 'build',
      lax: ['-Wno-error*', '-DNDEBUG'],
      strict: ['-Werror', '-fsanitize *'],
    },
  ],
};
