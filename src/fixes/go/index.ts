import type { Fixer } from '../../model/change.ts';
import { addMarker, moveApi } from './api-move.ts';
import { addContext } from './handlers.ts';
import { pollWithContext } from './polls.ts';
import { renameSymbol } from './rename.ts';
import { fitSignature } from './signature.ts';
import { handlerMethods } from './typed.ts';
import { addWarnings } from './validators.ts';

export const GO_FIXERS: Readonly<Record<string, Fixer<never, never>>> = {
  'go-add-context': addContext,
  'go-add-marker': addMarker,
  'go-add-warnings': addWarnings,
  'go-handler-methods': handlerMethods,
  'go-move-api': moveApi,
  'go-poll': pollWithContext,
  'go-rename': renameSymbol,
  'go-signature': fitSignature,
};
