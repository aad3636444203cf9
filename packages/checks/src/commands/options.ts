import { fitsWildcard } from '../patterns.ts';
import type { Option } from './toolset.ts';

export interface GivenOption {
  name: string;
  value?: string;
}

/** Each argument that is one of these options. */
export function findOptions(args: string[], options: Option[] = []): GivenOption[] {
  const wanted = options.map((option) => option.split(' '));
  return args.flatMap((arg, index): GivenOption[] => {
    const [name = '', ...rest] = arg.split('=');
    const attached = rest.length > 0 ? rest.join('=') : undefined;
    const value = attached ?? args[index + 1];
    for (const [wantedName = '', wantedValue] of wanted) {
      if (!fitsWildcard(name, wantedName)) continue;
      if (wantedValue === undefined && attached !== 'false') return [{ name }];
      if (wantedValue && value !== undefined && fitsWildcard(value, wantedValue)) return [{ name, value }];
    }
    return [];
  });
}

export function hasOption(args: string[], options: Option[] | undefined): boolean {
  return findOptions(args, options).length > 0;
}
