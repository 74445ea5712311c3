/** The parts of Kubernetes objects that the tests follow from one object to another. */

export type Labels = Record<string, string>;

export interface Probe {
  httpGet?: { path: string; port: string };
  tcpSocket?: { port: string };
  exec?: { command: string[] };
}

export interface Container {
  name: string;
  image: string;
  command?: string[];
  args?: string[];
  workingDir?: string;
  env?: {
    name: string;
    value?: string;
    valueFrom?: { secretKeyRef?: { name: string; key: string }; fieldRef?: { fieldPath: string } };
  }[];
  ports?: { name: string; containerPort: number }[];
  volumeMounts: { name: string; mountPath: string }[];
  startupProbe?: Probe;
  readinessProbe?: Probe;
  livenessProbe?: Probe;
}

export interface PodSpec {
  initContainers?: Container[];
  containers: [Container];
  terminationGracePeriodSeconds: number;
  volumes: {
    name: string;
    configMap?: { name: string };
    secret?: { secretName: string; items: { key: string; path: string }[] };
  }[];
}

export interface Manifest {
  apiVersion: string;
  kind: string;
  metadata: { name: string; namespace?: string; labels?: Labels; annotations?: Labels };
  data?: Record<string, string>;
  // oxlint-disable-next-line typescript/no-explicit-any -- tests inspect any part of any kind
  spec?: any;
}

export interface Pod {
  component: string;
  metadata: { labels: Labels; annotations?: Labels };
  spec: PodSpec;
}

const componentLabel = 'app.kubernetes.io/component';

export function find(objects: Manifest[], kind: string, component: string): Manifest {
  const found = objects.find(
    (object) => object.kind === kind && object.metadata.labels?.[componentLabel] === component,
  );
  if (!found) throw new Error(`There is no ${kind} for ${component}.`);
  return found;
}

/** One for each workload, and the test's. */
export function podsOf(objects: Manifest[]): Pod[] {
  return objects
    .flatMap((object) => (object.kind === 'Pod' ? [object] : (object.spec?.template ?? [])))
    .map(({ metadata, spec }) => ({ component: metadata.labels[componentLabel], metadata, spec }));
}

export function podOf(objects: Manifest[], component: string): Pod {
  const found = podsOf(objects).find((pod) => pod.component === component);
  if (!found) throw new Error(`There is no pod for ${component}.`);
  return found;
}

export function dataOf(objects: Manifest[], kind: 'Secret' | 'ConfigMap', name: string): Labels {
  const data = objects.find((object) => object.kind === kind && object.metadata.name === name)?.data;
  if (!data) throw new Error(`There is no ${kind} ${name}.`);
  const decode = (value: string): string => (kind === 'Secret' ? atob(value) : value);
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, decode(value)]));
}

export function secret(name: string, data: Labels): Manifest {
  const encoded = Object.entries(data).map(([key, value]) => [key, btoa(value)]);
  return { apiVersion: 'v1', kind: 'Secret', metadata: { name }, data: Object.fromEntries(encoded) };
}

/** `$(NAME)`, as a kubelet replaces it. */
export function expand(text: string, env: Labels): string {
  return text.replaceAll(/\$\$|\$\((\w+)\)/g, (whole, name?: string) => (name ? (env[name] ?? whole) : '$'));
}

/** A container's environment. `read` gives a Secret's key, by default as SECRET/KEY; `rewrite` changes each text. */
export function envOf(
  container: Container,
  read = (name: string, key: string): string => `${name}/${key}`,
  rewrite = (text: string): string => text,
): Labels {
  const env: Labels = {};
  for (const { name, value = '', valueFrom } of container.env ?? []) {
    if (valueFrom?.secretKeyRef) env[name] = read(valueFrom.secretKeyRef.name, valueFrom.secretKeyRef.key);
    else env[name] = valueFrom ? `${container.name}-0` : expand(rewrite(value), env);
  }
  return env;
}

export const serviceAddress = /([a-z][a-z\d-]*)\.[a-z\d-]+\.svc:(\d+)/g;

export function hasLabels(labels: Labels, wanted: Labels = {}): boolean {
  return Object.entries(wanted).every(([key, value]) => labels[key] === value);
}

/** Follows a Service's port to its one pod and that pod's port. */
export function behind(objects: Manifest[], service: string, port: number): { pod: Pod; port: number } {
  const spec = objects.find(({ kind, metadata }) => kind === 'Service' && metadata.name === service)?.spec;
  const target = spec?.ports.find((offered: { port: number }) => offered.port === port)?.targetPort;
  const [pod, ...others] = podsOf(objects).filter(({ metadata }) =>
    hasLabels(metadata.labels, spec?.selector),
  );
  const opened = pod?.spec.containers[0].ports?.find(({ name }) => name === target);
  if (!pod || !opened || others.length > 0) throw new Error(`${service}:${port} does not lead to one pod.`);
  return { pod, port: opened.containerPort };
}
