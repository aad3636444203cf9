import { Program, type Sandbox } from '@omk-skills/adapter-kit/driver';
import { appServerArguments, connectAppServer } from './app-server.ts';

const TIMEOUT_MS = 60_000;

export interface Loaded {
  skills: { name: string; description: string; path: string; scope: string; enabled: boolean }[];
  hooks: { eventName: string; matcher: string | null; command: string; trustStatus: string }[];
  /** Every error and warning from loading either. */
  problems: string[];
}

/** Asks Codex which skills and hooks it loads in the sandbox's project. No model is needed. */
export async function listLoaded({ project, env }: Sandbox): Promise<Loaded> {
  const program = new Program('codex', appServerArguments(project), { cwd: project, env });
  const timer = setTimeout(() => program.fail(`codex did not answer in ${TIMEOUT_MS} ms.`), TIMEOUT_MS);
  try {
    const rpc = await connectAppServer(program);
    const [skills] = (await rpc.request('skills/list', { cwds: [project] })).data;
    const [hooks] = (await rpc.request('hooks/list', { cwds: [project] })).data;
    const errors = [...skills.errors, ...hooks.errors].map(({ path, message }) => `${path}: ${message}`);
    return { skills: skills.skills, hooks: hooks.hooks, problems: [...errors, ...hooks.warnings] };
  } finally {
    clearTimeout(timer);
    await program.stop();
  }
}
