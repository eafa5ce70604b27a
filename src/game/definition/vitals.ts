import type { Content } from '../../content/content.ts';
import { componentName } from './bind-extensions.ts';
import type { Plugin } from './plugin.ts';

/** Each vital's `Component.field`, by its short name. A later plugin's wins. */
export function vitalsOf(content: Content, plugins: readonly Plugin[]): Map<string, string> {
  const vitals = new Map<string, string>();
  for (const plugin of plugins) {
    for (const [name, field] of Object.entries(plugin.vitals ?? {}))
      vitals.set(
        name,
        field.replace(/^\w+/, (component) => componentName(content, plugin, component)),
      );
  }
  return vitals;
}
