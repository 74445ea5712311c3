import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { installPromtool } from '@openmic/servers/promtool';
import { sharedWorkshop } from '@openmic/servers/test-server';
import { runProgram } from '@openmic/toolbox';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { alerts } from './shipped.ts';

const casesPath = join(import.meta.dirname, 'alert-cases.yaml');
const checks: { alertname: string; exp_alerts: unknown[] }[] = parse(
  await readFile(casesPath, 'utf8'),
).tests.flatMap((group: any) => group.alert_rule_test);
const guide = await readFile(join(import.meta.dirname, '../../docs/monitoring.md'), 'utf8');

test('promtool passes every case', async () => {
  const promtool = await installPromtool(sharedWorkshop);
  expect(await runProgram(promtool, ['test', 'rules', casesPath])).toContain('SUCCESS');
});

test.for(alerts)(
  '$alert has a case that fires, one that does not, and a runbook',
  ({ alert, annotations }) => {
    const fires = checks
      .filter(({ alertname }) => alertname === alert)
      .map((check) => check.exp_alerts.length > 0);
    expect(new Set(fires)).toEqual(new Set([true, false]));
    expect(annotations.runbook_url).toBe(`docs/monitoring.md#${alert.toLowerCase()}`);
    expect(guide).toMatch(new RegExp(`^### ${alert}\n\n[^#\n]`, 'm'));
  },
);
