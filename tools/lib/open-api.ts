import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

interface Schema {
  $ref?: string;
  type?: string;
  items?: Schema;
  additionalProperties?: Schema;
  properties?: Record<string, Schema>;
  'x-kubernetes-group-version-kind'?: { group: string; version: string; kind: string }[];
}

/** An OpenAPI 2 document, as `/openapi/v2` serves it. */
export interface OpenApi {
  definitions: Record<string, Schema>;
  origin?: string;
}

export interface Schemas {
  /** Schema, then field, then type. */
  types: Map<string, Map<string, string>>;
  /** `APIVERSION Kind` to schema. */
  kinds: Map<string, string>;
}

// Free-form values that some documents describe by their Go fields.
const FREE_FORM = /\.(RawExtension|JSON|FieldsV1|Fields|CustomResourceSubresourceStatus|Quantity|IntOrString)$/;

/** `io.k8s.api.core.v1.Pod` is `core.v1.Pod`. */
function shortName(definition: string): string {
  return definition.split('.').slice(-3).join('.');
}

export function readOpenApiFile(path: string): OpenApi {
  const bytes = readFileSync(path);
  return JSON.parse((path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString());
}

/** Keeps names and types alone: descriptions are upstream's text. */
export function extractSchemas({ definitions }: OpenApi): Schemas {
  const types: Schemas['types'] = new Map();

  function typeOf(schema: Schema): string {
    if (schema.$ref) return typeOfDefinition(schema.$ref.replace('#/definitions/', ''));
    if (schema.items) return `[]${typeOf(schema.items)}`;
    if (schema.additionalProperties) return `{}${typeOf(schema.additionalProperties)}`;
    return schema.type === undefined || schema.type === 'object' ? 'any' : schema.type;
  }

  function typeOfDefinition(definition: string): string {
    // A CRD schema that may also be a list or a boolean is checked where it is a schema.
    if (/JSONSchemaPropsOr/.test(definition)) return `?${typeOfDefinition(definition.replace(/Or\w+$/, ''))}`;
    const schema = definitions[definition];
    if (!schema || FREE_FORM.test(definition)) return 'any';
    if (!schema.properties) return typeOf(schema);
    const name = shortName(definition);
    if (!types.has(name)) {
      const fields = new Map<string, string>();
      types.set(name, fields);
      for (const [field, property] of Object.entries(schema.properties)) fields.set(field, typeOf(property));
    }
    return name;
  }

  const kinds: Schemas['kinds'] = new Map();
  for (const [definition, schema] of Object.entries(definitions)) {
    const [only, ...others] = schema['x-kubernetes-group-version-kind'] ?? [];
    if (!only || others.length > 0 || !definition.startsWith('io.k8s.')) continue;
    kinds.set(`${only.group ? `${only.group}/` : ''}${only.version} ${only.kind}`, typeOfDefinition(definition));
  }
  return { types, kinds };
}

/** The schemas that `roots` use, directly or not. */
export function reachable({ types }: Schemas, roots: Iterable<string>): Schemas['types'] {
  const names = new Set(roots);
  for (const name of names) {
    for (const type of types.get(name)?.values() ?? []) names.add(type.replace(/^(\[\]|\{\}|\?)+/, ''));
  }
  return new Map([...types].filter(([name]) => names.has(name)));
}
