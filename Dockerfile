# Four targets: agent, rag, render and model. Build them with scripts/images; see docs/containers.md.
ARG NODE_IMAGE=docker.io/library/node:24-trixie-slim

FROM ${NODE_IMAGE} AS build
ARG NPM_REGISTRY=
ENV PATH=/opt/pnpm/node_modules/.bin:$PATH CI=true
WORKDIR /src
# The packages are fetched from the lockfile alone, so a change to the code downloads nothing.
COPY package.json pnpm-lock.yaml pnpm-workspace.yaml ./
RUN if [ -n "$NPM_REGISTRY" ]; then npm config set registry "$NPM_REGISTRY"; fi \
  && npm install --prefix /opt/pnpm --ignore-scripts --no-audit --no-fund "$(node -p 'require("./package.json").packageManager')" \
  && pnpm fetch --prod
COPY . .
RUN pnpm install --prod --frozen-lockfile --offline --filter '@openmic/cli...' \
  && node docker/assemble.ts /out \
  && chmod -R a+rX /out

FROM ${NODE_IMAGE} AS base
# The certificates are for micromamba, which is fetched into /cache if a model has to be converted.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates tini \
  && rm -rf /var/lib/apt/lists/* \
  && groupadd --gid 10001 openmic \
  && useradd --uid 10001 --gid 10001 --no-create-home --home-dir /tmp openmic \
  && mkdir /cache \
  && chown 10001:10001 /cache
# PyTorch asks for the user's name, and a platform may choose a user id that has none.
ENV PATH=/app/docker/bin:$PATH HOME=/tmp USER=openmic OPENMIC_CACHE=/cache
LABEL org.opencontainers.image.licenses=MIT
# The client commands write a show's files under the working folder.
WORKDIR /tmp
ENTRYPOINT ["openmic"]
CMD ["--help"]

FROM base AS model
COPY --from=build /out/model /app
ENV OPENMIC_IMAGE=model
USER 10001:10001

FROM base AS render
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ffmpeg \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /out/render /app
ENV OPENMIC_IMAGE=render
USER 10001:10001

FROM base AS rag
COPY --from=build /out/rag /app
ENV OPENMIC_IMAGE=rag
USER 10001:10001

FROM base AS agent
COPY --from=build /out/agent /app
ENV OPENMIC_IMAGE=agent
USER 10001:10001
