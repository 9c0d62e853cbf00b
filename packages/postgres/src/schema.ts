/** The database's clock, in epoch milliseconds. */
export const NOW = 'floor(extract(epoch FROM clock_timestamp()) * 1000)::float8'

/** Each step takes a schema from the format of its index to the next. A released step is never edited. */
export function migrations(schema: string): string[] {
  const s = `"${schema}"`
  // Format 2 has the tables of format 1, and entries that older code would misread.
  return [tables(s) + commitFunction(s), '']
}

function tables(s: string): string {
  return `
    CREATE TABLE ${s}.journals (
      id bigint GENERATED ALWAYS AS IDENTITY,
      name text COLLATE "C" PRIMARY KEY,
      start bigint NOT NULL DEFAULT 0,
      length bigint NOT NULL
    );
    CREATE TABLE ${s}.entries (journal bigint, position bigint, text text NOT NULL, PRIMARY KEY (journal, position));
    CREATE TABLE ${s}.leases (key text COLLATE "C" PRIMARY KEY, owner text NOT NULL, expires_at float8 NOT NULL);
    CREATE TABLE ${s}.receipts (id uuid PRIMARY KEY, result text NOT NULL, made_at timestamptz NOT NULL DEFAULT now());
    CREATE INDEX ON ${s}.receipts (made_at);
    CREATE TABLE ${s}.runs (
      key text COLLATE "C" PRIMARY KEY,
      id text NOT NULL,
      "user" text,
      thread text,
      graph text NOT NULL,
      version text NOT NULL,
      status text NOT NULL,
      asking boolean NOT NULL,
      "wakeAt" float8,
      "from" float8 NOT NULL,
      "createdAt" float8 NOT NULL,
      "updatedAt" float8 NOT NULL
    );
    CREATE INDEX ON ${s}.runs ("createdAt", key);
    CREATE INDEX ON ${s}.runs (id);
    CREATE INDEX ON ${s}.runs ("user", "createdAt", key) WHERE "user" IS NOT NULL;
    CREATE INDEX ON ${s}.runs (thread, "createdAt", key) WHERE thread IS NOT NULL;
    CREATE INDEX ON ${s}.runs ("wakeAt") WHERE "wakeAt" IS NOT NULL;
    CREATE INDEX ON ${s}.runs ("createdAt", key) WHERE asking;`
}

/**
 * A whole commit is one statement, so a worker that freezes or vanishes never holds a lock. It leaves a receipt under
 * its id. Asked again with that id, the function waits for the first attempt and reads its result from the receipt.
 */
function commitFunction(s: string): string {
  return `
    CREATE FUNCTION ${s}.apply_commit(receipt uuid, c jsonb) RETURNS text LANGUAGE plpgsql AS $commit$
    DECLARE
      refusal text;
      part jsonb;
      added bigint;
      target ${s}.journals;
    BEGIN
      IF current_setting('synchronous_commit') = 'off' THEN PERFORM set_config('synchronous_commit', 'on', true); END IF;
      INSERT INTO ${s}.receipts (id, result) VALUES (receipt, 'ok') ON CONFLICT DO NOTHING;
      IF NOT FOUND THEN RETURN (SELECT result FROM ${s}.receipts WHERE id = receipt); END IF;

      -- Names are locked, not rows, as a journal may not exist yet. A fixed order rules out deadlock.
      PERFORM pg_advisory_xact_lock(hashtext('${s}'), bucket) FROM (
        SELECT DISTINCT hashtext(name) & 1023 AS bucket FROM (
          SELECT value->>'journal' FROM jsonb_array_elements(c->'appends')
          UNION ALL SELECT jsonb_array_elements_text(c->'remove')
          UNION ALL VALUES (c#>>'{trim,journal}'), (c#>>'{run,key}')
        ) names (name) WHERE name IS NOT NULL ORDER BY 1
      ) buckets;

      IF c ? 'lease' THEN
        PERFORM FROM ${s}.leases WHERE key = c#>>'{lease,key}' AND owner = c#>>'{lease,owner}' FOR UPDATE;
        IF NOT FOUND THEN refusal := 'lease-lost'; END IF;
      END IF;
      IF refusal IS NULL AND EXISTS (
        SELECT FROM jsonb_array_elements(c->'appends') a WHERE (a->>'at')::bigint
          <> coalesce((SELECT length FROM ${s}.journals WHERE name = a->>'journal'), 0)
      ) THEN refusal := 'conflict'; END IF;
      IF refusal IS NOT NULL THEN
        UPDATE ${s}.receipts SET result = refusal WHERE id = receipt;
        RETURN refusal;
      END IF;

      FOR part IN SELECT jsonb_array_elements(c->'appends') LOOP
        added := jsonb_array_length(part->'entries');
        CONTINUE WHEN added = 0;
        INSERT INTO ${s}.journals AS j (name, length) VALUES (part->>'journal', added)
          ON CONFLICT (name) DO UPDATE SET length = j.length + added RETURNING * INTO target;
        INSERT INTO ${s}.entries SELECT target.id, target.length - added + n - 1, entry
          FROM jsonb_array_elements_text(part->'entries') WITH ORDINALITY AS e (entry, n);
      END LOOP;
      IF c ? 'run' THEN
        DELETE FROM ${s}.runs WHERE key = c#>>'{run,key}';
        INSERT INTO ${s}.runs SELECT * FROM jsonb_populate_record(NULL::${s}.runs, c->'run');
      END IF;
      IF c ? 'trim' THEN
        UPDATE ${s}.journals SET start = greatest(start, least(length, (c#>>'{trim,before}')::bigint))
          WHERE name = c#>>'{trim,journal}' RETURNING * INTO target;
        DELETE FROM ${s}.entries WHERE journal = target.id AND position < target.start;
      END IF;
      FOR part IN SELECT jsonb_array_elements(c->'remove') LOOP
        DELETE FROM ${s}.journals WHERE name = part#>>'{}' RETURNING * INTO target;
        DELETE FROM ${s}.entries WHERE journal = target.id;
        DELETE FROM ${s}.runs WHERE key = part#>>'{}';
      END LOOP;
      IF c#>'{lease,release}' = 'true' THEN DELETE FROM ${s}.leases WHERE key = c#>>'{lease,key}'; END IF;
      RETURN 'ok';
    END $commit$;`
}
