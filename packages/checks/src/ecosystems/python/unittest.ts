// unittest has no report, and by default its log names only the failures. So Python is given a start-up script
// that records each test. A command that sets PYTHONPATH itself loses that script, and its log is read.
import { writeFileSync } from 'node:fs';
import { delimiter, join, posix } from 'node:path';
import type { Reader, ReaderContext } from '../../results/reader.ts';
import { addRecordedTests, RECORD_FILE } from '../../results/recorded.ts';
import { findModule } from './pytest.ts';

const SITE_CUSTOMIZE = `
import os, sys

HERE = os.path.dirname(__file__)

def hide_from_tests():
    paths = [path for path in os.environ.pop("PYTHONPATH", "").split(os.pathsep) if path not in (HERE, "")]
    if paths:
        os.environ["PYTHONPATH"] = os.pathsep.join(paths)

def record_tests():
    import json, unittest
    from io import open  # A test may mock the built-in one.
    outermost = []
    written = set()

    def describe(test):
        module = type(test).__module__
        if module.startswith("unittest."):
            # A module that could not be imported, or the set-up of a class.
            name = getattr(test, "_testMethodName", None)
            return {"file": name.replace(".", "/") + ".py" if name else str(test)}
        name = test.id().replace(module + ".", "", 1).replace(".", "::")
        return {"file": os.path.abspath(getattr(sys.modules.get(module), "__file__", module)), "name": name}

    def wrap(method, outcome):
        original = getattr(unittest.TextTestResult, method)
        def record(result, test, *details):
            is_passing_subtest = method == "addSubTest" and details[1] is None
            entry = dict(describe(getattr(test, "test_case", test)), outcome=outcome)
            line = json.dumps(entry) + "\\n"
            is_news = not is_passing_subtest and line not in written and ("name" in entry or outcome == "failed")
            if is_news and outermost[:1] == [result]:
                written.add(line)
                with open(os.path.join(HERE, "${RECORD_FILE}"), "a") as file:
                    file.write(line)
            return original(result, test, *details)
        setattr(unittest.TextTestResult, method, record)

    # A test may run a suite of its own, whose failures are meant.
    def start(result, original=unittest.TextTestResult.startTestRun):
        outermost.append(result)
        hide_from_tests()
        return original(result)

    unittest.TextTestResult.startTestRun = start
    wrap("addSuccess", "passed")
    for method in ("addFailure", "addError", "addSubTest", "addUnexpectedSuccess"):
        wrap(method, "failed")
    for method in ("addSkip", "addExpectedFailure"):
        wrap(method, "skipped")

# The system may have a start-up script of its own, which this one has hidden.
sys.path[:] = [path for path in sys.path if path != HERE]
this = sys.modules.pop("sitecustomize")
try:
    import sitecustomize
except ImportError:
    sys.modules["sitecustomize"] = this

if any("test" in word for word in getattr(sys, "orig_argv", ["test"])[-9:]):
    record_tests()
`;

const PROJECT_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg', 'requirements.txt', 'manage.py'];

export function readUnittest(context: ReaderContext): Reader {
  const { command, env, files, scratch, only } = context;
  const mayRun =
    !command.includes('pytest') && (command.includes('python') || files.hasNearby(...PROJECT_FILES));
  if (mayRun) writeFileSync(join(scratch, 'sitecustomize.py'), SITE_CUSTOMIZE);
  const patterns = only.map(
    ({ file = '', name }) => name?.replaceAll('::', '.') ?? posix.basename(file, '.py'),
  );
  const log = readLog(context);
  return {
    env: mayRun ? { PYTHONPATH: [scratch, env.PYTHONPATH].filter(Boolean).join(delimiter) } : {},
    args: /\bunittest\b[^;&|]*$/.test(command) ? patterns.flatMap((pattern) => ['-k', pattern]) : [],
    readLine: log.readLine,
    finish() {
      if (addRecordedTests(context) === 0) log.finish();
    },
  };
}

function readLog({ files, results }: ReaderContext): Required<Pick<Reader, 'readLine' | 'finish'>> {
  const failed = new Set<string>();
  let ran = 0;
  let notPassed = 0;
  return {
    readLine(line) {
      const [, method, owner] = /^(?:FAIL|ERROR): (\S+) \(([\w.]+)\)/.exec(line) ?? [];
      // Since Python 3.11 the brackets hold the method too.
      if (method && owner) failed.add(owner.endsWith(`.${method}`) ? owner : `${owner}.${method}`);
      ran += Number(/^Ran (\d+) tests? in /.exec(line)?.[1] ?? 0);
      if (!/^(?:OK|FAILED) \(/.test(line)) return;
      for (const [, count] of line.matchAll(/(?:skipped|expected failures)=(\d+)/g))
        notPassed += Number(count);
    },
    finish() {
      if (ran === 0) return;
      for (const dotted of failed) {
        const { file, inner } = findModule(files, dotted);
        if (dotted.startsWith('unittest.')) results.addLoadFailure(dotted);
        else results.addTest(file, file ? inner.join('::') : dotted, 'failed', file);
      }
      results.unnamedPasses += Math.max(0, ran - notPassed - failed.size);
    },
  };
}
