/** A role's body replaces the whole system prompt, which has the project's folder and its AGENTS.md. */
export const ROLE_OPENING = '${base_prompt}\n\n# Your role\n\n';

/** A role is a template there, read in one pass and with no escape. `role_additional` is always empty. */
export function escapeRole(prompt: string): string {
  return prompt.replace(/\$(?=\{[a-z_]+\})/g, () => '$${role_additional}');
}

export function unescapeRole(text: string): string {
  return text.replaceAll('$${role_additional}', () => '$');
}
