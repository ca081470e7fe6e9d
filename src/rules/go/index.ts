import type { Rule } from '../../model/change.ts';
import { goApiVersion } from './api-version.ts';
import { fakeStatus } from './fake-status.ts';
import { handlerContext } from './handlers.ts';
import { goInterface } from './interface.ts';
import { rbacMarker, webhookMarker } from './markers.ts';
import { waitPoll } from './polls.ts';
import { goSignature } from './signature.ts';
import { injectMethod, missingLogger } from './silent.ts';
import { goSymbol } from './symbol.ts';
import { validatorWarnings, webhookOnType } from './validators.ts';
import { goVersion } from './version.ts';
import { goObject, goWord } from './word.ts';

export const GO_RULES: Readonly<Record<string, Rule<never, never>>> = {
  'go-api-version': goApiVersion,
  'go-fake-status': fakeStatus,
  'go-handler-context': handlerContext,
  'go-inject-method': injectMethod,
  'go-interface': goInterface,
  'go-missing-logger': missingLogger,
  'go-object': goObject,
  'go-rbac-marker': rbacMarker,
  'go-signature': goSignature,
  'go-symbol': goSymbol,
  'go-validator-warnings': validatorWarnings,
  'go-version': goVersion,
  'go-wait-poll': waitPoll,
  'go-webhook-marker': webhookMarker,
  'go-webhook-on-type': webhookOnType,
  'go-word': goWord,
};
