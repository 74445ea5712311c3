import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import json from '../openmic/files/dashboard.json' with { type: 'json' };

export interface Panel {
  id: number;
  type: string;
  title: string;
  description?: string;
  gridPos: Record<'x' | 'y' | 'w' | 'h', number>;
  datasource?: { uid: string };
  fieldConfig?: { defaults: { unit: string } };
  targets?: { refId: string; expr: string; legendFormat: string; instant: boolean }[];
}

export const dashboard: {
  panels: Panel[];
  templating: { list: { name: string; type: string; query: string; allValue?: string }[] };
} = json;

export const alertsPath: string = join(import.meta.dirname, '../openmic/files/alerts.yaml');

export const alerts: { alert: string; expr: string; annotations: Record<string, string> }[] = parse(
  readFileSync(alertsPath, 'utf8'),
).groups.flatMap(({ rules }: { rules: unknown[] }) => rules);

/** Fills in variables as Grafana does. By default each is at "All", over the last hour. */
export function filledIn(query: string, chosen: Record<string, string> = {}): string {
  const all = Object.fromEntries(dashboard.templating.list.map(({ name, allValue }) => [name, allValue]));
  const values: Record<string, string | undefined> = { ...all, window: '5m', __range: '3600s', ...chosen };
  return query.replace(/\$(\w+)/g, (variable, name: string) => values[name] ?? variable);
}
