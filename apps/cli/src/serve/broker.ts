import type { NatsOptions, Service } from '@openmic/nats';
import { requireUrls, tlsOf } from './needs.ts';
import type { ServiceContext } from './service.ts';

export function natsOptions({ settings: { variables }, log }: ServiceContext, service: Service): NatsOptions {
  requireUrls(variables, ['NATS_URL']);
  return {
    url: variables.NATS_URL ?? '',
    service,
    prefix: variables.OPENMIC_PREFIX,
    user: variables.NATS_USER,
    password: variables.NATS_PASSWORD,
    tls: tlsOf(variables, 'NATS'),
    replicas: variables.OPENMIC_NATS_REPLICAS,
    onFault: (error) => log.fault('fault', error),
  };
}
