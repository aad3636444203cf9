import type { Adapter, Feature, Loss, Tool, ToolSupport } from '@omk-skills/adapter-kit/build';
import type { Template, TemplateNode } from './parse.ts';

/** The text for one harness, split where the task goes. What the harness lacks is added to `losses`. */
export function expand({ nodes }: Template, { capabilities, wording }: Adapter, losses: Loss[]): string[] {
  const parts = [''];
  const write = (text: string): void => {
    parts[parts.length - 1] += text;
  };
  const visit = (node: TemplateNode): void => {
    if (node.kind === 'text') write(node.value);
    else if (node.kind === 'arguments') parts.push('');
    else if (node.kind === 'skill') write(wording.skill(node.value));
    else if (node.kind === 'role') write(wording.role(node.value));
    else if (node.kind === 'command') write(`\`omk.cjs ${node.value}\``);
    else if (node.kind === 'can') {
      const isSupported = capabilities.features[node.value as Feature];
      for (const child of isSupported ? node.supported : node.fallback) visit(child);
      if (!isSupported) losses.push({ feature: node.value, outcome: describeFallback(node.fallback) });
    } else {
      const support = capabilities.tools[node.value as Tool];
      if (support.names.length === 0)
        losses.push({ feature: `${node.value} tool`, outcome: `uses ${support.fallback}` });
      write(describeTool(support));
    }
  };
  for (const node of nodes) visit(node);
  return parts;
}

function describeFallback(fallback: TemplateNode[]): string {
  return fallback.length > 0 ? 'falls back to the text written for that case' : 'that passage is left out';
}

function describeTool({ names, fallback = '' }: ToolSupport): string {
  if (names.length === 0) return fallback;
  const tool = `the ${names.map((name) => `\`${name}\``).join(' or ')} tool`;
  return fallback ? `${tool} (if it is missing or fails, ${fallback})` : tool;
}
