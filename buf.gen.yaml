version: v2
clean: true
plugins:
  - local: node_modules/.bin/protoc-gen-ts_proto
    out: packages/protocol/src/generated
    opt:
      - importSuffix=.ts
      - outputServices=grpc-js
      - enumsAsLiterals=true
      - stringEnums=true
      - removeEnumPrefix=true
      - unrecognizedEnum=false
      - useExactTypes=false
      - exportCommonSymbols=false
      - annotateFilesWithVersion=false
