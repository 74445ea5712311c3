/**
 * Stand-ins for the definitions that KEDA and the Prometheus operator install. They have only the fields that the
 * chart uses, with those projects' names and types.
 */

const text = { type: 'string' };
const integer = { type: 'integer' };
const texts = { type: 'object', additionalProperties: text };
const list = (items: object): object => ({ type: 'array', items });
const object = (properties: object, required?: string[]): object => ({
  type: 'object',
  properties,
  required,
});

function definition(group: string, version: string, kind: string, spec: object): object {
  const plural = `${kind.toLowerCase()}s`;
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope: 'Namespaced',
      names: { kind, plural },
      versions: [
        { name: version, served: true, storage: true, schema: { openAPIV3Schema: object({ spec }) } },
      ],
    },
  };
}

const scaledObject = object(
  {
    scaleTargetRef: object({ name: text }, ['name']),
    minReplicaCount: integer,
    maxReplicaCount: integer,
    pollingInterval: integer,
    triggers: list(object({ type: text, metadata: texts }, ['type', 'metadata'])),
  },
  ['scaleTargetRef', 'triggers'],
);
const relabeling = object({ action: text, targetLabel: text, replacement: text, regex: text });
const serviceMonitor = object(
  {
    selector: object({ matchLabels: texts }),
    endpoints: list(object({ port: text, path: text, interval: text, relabelings: list(relabeling) })),
  },
  ['selector', 'endpoints'],
);
const rule = object(
  {
    alert: text,
    record: text,
    expr: text,
    for: text,
    keep_firing_for: text,
    labels: texts,
    annotations: texts,
  },
  ['expr'],
);
const prometheusRule = object({
  groups: list(object({ name: text, interval: text, rules: list(rule) }, ['name'])),
});

export const operatorKinds = [
  definition('keda.sh', 'v1alpha1', 'ScaledObject', scaledObject),
  definition('monitoring.coreos.com', 'v1', 'ServiceMonitor', serviceMonitor),
  definition('monitoring.coreos.com', 'v1', 'PrometheusRule', prometheusRule),
];
