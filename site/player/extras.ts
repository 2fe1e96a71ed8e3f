import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Fragment, jsx, jsxs } from 'preact/jsx-runtime';
import type { Request } from '../../engine/request.ts';
import type { GraphCore } from '../../schema/graph.ts';
import { fetchData } from '../book-data.ts';
import * as prose from '../prose/context.ts';
import { Player } from './context.ts';

export type Extras = typeof import('../scripts/extras.ts');

/** All that the extras may import from Preact and from a context.ts. Hooks and contexts fail if there are two of each. */
const SHARED = {
  Fragment,
  jsx,
  jsxs,
  useContext,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  Player,
  ...prose,
};

export const fetchExtras = async (path: string): Promise<Extras> =>
  (await fetchData<(require: () => typeof SHARED) => Extras>(path))(() => SHARED);

/** Whether it is answered by typing or ticking, for which the forms are among the extras. */
export const needsForm = (request: Request, { hasSums }: GraphCore): boolean =>
  request.kind === 'choice'
    ? hasSums || request.options.some(({ secret }) => secret)
    : !['load', 'over'].includes(request.kind);
