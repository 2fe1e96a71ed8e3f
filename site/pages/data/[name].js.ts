import type { APIRoute, GetStaticPaths } from 'astro';
import { dataFiles } from '../../edition/current.ts';

export const getStaticPaths: GetStaticPaths = () => dataFiles.names.map((name) => ({ params: { name } }));

export const GET: APIRoute = ({ params }) =>
  new Response(dataFiles.scripts.get(params.name ?? ''), {
    headers: { 'content-type': 'text/javascript; charset=utf-8' },
  });
