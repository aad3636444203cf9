import type { Toolset } from '../../commands/toolset.ts';

export const tools: Toolset = {
  tools: [
    {
      commands: ['pytest', 'py.test'],
      purpose: 'test',
      runsNothing: ['--collect-only', '--co'],
      lax: [
        '-k *',
        '-m *',
        '--deselect *',
        '--ignore-glob *',
        '--lf',
        '--last-failed',
        '--no-cov',
        '--suppress-no-test-exit-code',
      ],
      strict: ['-W error', '-Werror', '--strict-*', '--doctest-modules'],
    },
    { commands: ['unittest', 'unittest discover'], purpose: 'test', lax: ['-k *'] },
    { commands: ['manage.py test'], purpose: 'test', lax: ['-k *', '--exclude-tag *'] },
    { commands: ['hatch test'], purpose: 'test' },
    { commands: ['nose2'], purpose: 'test' },
    { commands: ['behave'], purpose: 'test' },
    { commands: ['tox', 'tox run', 'nox'], purpose: 'test', runsOthers: true },
    { commands: ['mypy'], purpose: 'types', lax: ['--ignore-missing-imports', '--disable-error-code *'] },
    { commands: ['pyright', 'basedpyright'], purpose: 'types' },
    { commands: ['ty check'], purpose: 'types' },
    { commands: ['pyrefly check'], purpose: 'types' },
    {
      commands: ['ruff format', 'black', 'isort'],
      needs: ['--check', '--check-only', '--diff'],
      purpose: 'format',
    },
    { commands: ['ruff format', 'black', 'isort'], purpose: 'build', writes: ['*'] },
    {
      commands: ['ruff', 'ruff check', 'hatch fmt'],
      purpose: 'lint',
      lax: ['--exit-zero', '--extend-ignore *', '--extend-exclude *'],
    },
    {
      commands: ['flake8'],
      purpose: 'lint',
      lax: ['--exit-zero', '--extend-ignore *', '--extend-exclude *'],
    },
    { commands: ['pylint'], purpose: 'lint', lax: ['--exit-zero', '--disable *'] },
    { commands: ['bandit'], purpose: 'lint', lax: ['--exit-zero'] },
    { commands: ['pre-commit run'], purpose: 'lint', runsOthers: true },
  ],
  launchers: ['uv run', 'uvx', 'poetry run', 'pipenv run', 'coverage run'],
  interpreters: ['python'],
  taskRunners: ['hatch run', 'pdm run', 'poe', 'invoke'],
};
