SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA capstan;
CREATE FUNCTION capstan.apply_commit(receipt uuid, c jsonb) RETURNS text
    LANGUAGE plpgsql
    AS $$
    DECLARE
      refusal text;
      part jsonb;
      added bigint;
      target "capstan".journals;
    BEGIN
      IF current_setting('synchronous_commit') = 'off' THEN PERFORM set_config('synchronous_commit', 'on', true); END IF;
      INSERT INTO "capstan".receipts (id, result) VALUES (receipt, 'ok') ON CONFLICT DO NOTHING;
      IF NOT FOUND THEN RETURN (SELECT result FROM "capstan".receipts WHERE id = receipt); END IF;
      -- Names are locked, not rows, as a journal may not exist yet. A fixed order rules out deadlock.
      PERFORM pg_advisory_xact_lock(hashtext('"capstan"'), bucket) FROM (
        SELECT DISTINCT hashtext(name) & 1023 AS bucket FROM (
          SELECT value->>'journal' FROM jsonb_array_elements(c->'appends')
          UNION ALL SELECT jsonb_array_elements_text(c->'remove')
          UNION ALL VALUES (c#>>'{trim,journal}'), (c#>>'{run,key}')
        ) names (name) WHERE name IS NOT NULL ORDER BY 1
      ) buckets;
      IF c ? 'lease' THEN
        PERFORM FROM "capstan".leases WHERE key = c#>>'{lease,key}' AND owner = c#>>'{lease,owner}' FOR UPDATE;
        IF NOT FOUND THEN refusal := 'lease-lost'; END IF;
      END IF;
      IF refusal IS NULL AND EXISTS (
        SELECT FROM jsonb_array_elements(c->'appends') a WHERE (a->>'at')::bigint
          <> coalesce((SELECT length FROM "capstan".journals WHERE name = a->>'journal'), 0)
      ) THEN refusal := 'conflict'; END IF;
      IF refusal IS NOT NULL THEN
        UPDATE "capstan".receipts SET result = refusal WHERE id = receipt;
        RETURN refusal;
      END IF;
      FOR part IN SELECT jsonb_array_elements(c->'appends') LOOP
        added := jsonb_array_length(part->'entries');
        CONTINUE WHEN added = 0;
        INSERT INTO "capstan".journals AS j (name, length) VALUES (part->>'journal', added)
          ON CONFLICT (name) DO UPDATE SET length = j.length + added RETURNING * INTO target;
        INSERT INTO "capstan".entries SELECT target.id, target.length - added + n - 1, entry
          FROM jsonb_array_elements_text(part->'entries') WITH ORDINALITY AS e (entry, n);
      END LOOP;
      IF c ? 'run' THEN
        DELETE FROM "capstan".runs WHERE key = c#>>'{run,key}';
        INSERT INTO "capstan".runs SELECT * FROM jsonb_populate_record(NULL::"capstan".runs, c->'run');
      END IF;
      IF c ? 'trim' THEN
        UPDATE "capstan".journals SET start = greatest(start, least(length, (c#>>'{trim,before}')::bigint))
          WHERE name = c#>>'{trim,journal}' RETURNING * INTO target;
        DELETE FROM "capstan".entries WHERE journal = target.id AND position < target.start;
      END IF;
      FOR part IN SELECT jsonb_array_elements(c->'remove') LOOP
        DELETE FROM "capstan".journals WHERE name = part#>>'{}' RETURNING * INTO target;
        DELETE FROM "capstan".entries WHERE journal = target.id;
        DELETE FROM "capstan".runs WHERE key = part#>>'{}';
      END LOOP;
      IF c#>'{lease,release}' = 'true' THEN DELETE FROM "capstan".leases WHERE key = c#>>'{lease,key}'; END IF;
      RETURN 'ok';
    END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE capstan.capstan_format (
    version integer
);
CREATE TABLE capstan.entries (
    journal bigint NOT NULL,
    "position" bigint NOT NULL,
    text text NOT NULL
);
CREATE TABLE capstan.journals (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    start bigint DEFAULT 0 NOT NULL,
    length bigint NOT NULL
);
ALTER TABLE capstan.journals ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME capstan.journals_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE capstan.leases (
    key text NOT NULL COLLATE pg_catalog."C",
    owner text NOT NULL,
    expires_at double precision NOT NULL
);
CREATE TABLE capstan.receipts (
    id uuid NOT NULL,
    result text NOT NULL,
    made_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE capstan.runs (
    key text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL,
    "user" text,
    thread text,
    graph text NOT NULL,
    version text NOT NULL,
    status text NOT NULL,
    asking boolean NOT NULL,
    "wakeAt" double precision,
    "from" double precision NOT NULL,
    "createdAt" double precision NOT NULL,
    "updatedAt" double precision NOT NULL
);
INSERT INTO capstan.capstan_format VALUES
	(1);
INSERT INTO capstan.entries VALUES
	(8, 0, '{"run":"run/ann/asked","at":1767225600000,"length":14}'),
	(9, 0, '{"type":"run.started","id":"bought","graph":"trader","version":"1","input":"40","user":"ann","thread":{"name":"me","length":1},"path":"","at":1767225600000}'),
	(9, 1, '{"type":"node.started","node":"model","path":"model","at":1767225600000}'),
	(9, 2, '{"type":"call.started","call":1,"kind":"model","name":"trader","path":"model","at":1767225600000}'),
	(9, 3, '{"type":"call.finished","call":1,"kind":"model","name":"trader","result":{"status":"ok","output":{"text":"","finish":"tool-calls","usage":{"inputTokens":0,"outputTokens":0},"model":"scripted/script","calls":[{"id":"call_2_0","name":"buy","arguments":"{\"usd\":\"40\"}"}]}},"path":"model","at":1767225600000}'),
	(9, 4, '{"type":"node.completed","node":"model","update":{"next":"tools"},"path":"model","at":1767225600000}'),
	(9, 5, '{"type":"node.started","node":"tools","path":"tools","at":1767225600000}'),
	(9, 6, '{"type":"call.started","call":3,"kind":"action","name":"buy","args":{"usd":"40"},"slot":0,"path":"tools","at":1767225600000}'),
	(9, 7, '{"type":"action.prepared","call":3,"key":"f1ea4c5ad29dbe525f0d9b0e19ef971f","tool":"buy","args":{"usd":"40"},"prepared":{"summary":"Buy for 40 USD","scope":{"venue":"test","account":"main","mode":"live"},"spend":[{"asset":"USD","amount":"40","usd":"40"}],"plan":{"usd":"40"}},"expiresAt":1767226500000,"path":"tools","at":1767225600000}'),
	(9, 8, '{"type":"action.started","key":"f1ea4c5ad29dbe525f0d9b0e19ef971f","startedAt":1767225600000,"sendBy":1767225610000,"path":"tools","at":1767225600000}'),
	(14, 0, '{"key":"f1ea4c5ad29dbe525f0d9b0e19ef971f","run":"run/ann/bought","runId":"bought","tool":"buy","summary":"Buy for 40 USD","scope":{"venue":"test","account":"main","mode":"live"},"spend":[{"asset":"USD","amount":"40","usd":"40"}],"startedAt":1767225600000,"fingerprint":"yHiIwhDdafQBDpjyMjgwg9","status":"sending","at":1767225600000}'),
	(8, 1, '{"run":"run/ann/bought","at":1767225600000,"length":9}'),
	(9, 9, '{"type":"action.settled","key":"f1ea4c5ad29dbe525f0d9b0e19ef971f","ending":{"status":"done","output":{"id":1,"usd":"40"}},"path":"tools","at":1767225600000}'),
	(14, 1, '{"key":"f1ea4c5ad29dbe525f0d9b0e19ef971f","run":"run/ann/bought","runId":"bought","tool":"buy","summary":"Buy for 40 USD","scope":{"venue":"test","account":"main","mode":"live"},"spend":[{"asset":"USD","amount":"40","usd":"40"}],"startedAt":1767225600000,"fingerprint":"yHiIwhDdafQBDpjyMjgwg9","status":"done","at":1767225600000}'),
	(9, 10, '{"type":"call.finished","call":3,"kind":"action","name":"buy","result":{"status":"ok","output":{"id":1,"usd":"40"}},"path":"tools","at":1767225600000}'),
	(9, 11, '{"type":"node.completed","node":"tools","path":"tools","at":1767225600000}'),
	(9, 12, '{"type":"node.started","node":"model","path":"model","at":1767225600000}'),
	(9, 13, '{"type":"call.started","call":5,"kind":"model","name":"trader","path":"model","at":1767225600000}'),
	(9, 14, '{"type":"call.finished","call":5,"kind":"model","name":"trader","result":{"status":"ok","output":{"text":"Result: {\"id\":1,\"usd\":\"40\"}","finish":"stop","usage":{"inputTokens":0,"outputTokens":0},"model":"scripted/script","calls":[]}},"path":"model","at":1767225600000}'),
	(9, 15, '{"type":"node.completed","node":"model","update":{"next":"__end__"},"path":"model","at":1767225600000}'),
	(9, 16, '{"type":"run.completed","path":"","at":1767225600000}'),
	(8, 2, '{"run":"run/ann/bought","at":1767225600000,"length":17}'),
	(23, 0, '{"type":"run.started","id":"waiting","graph":"trader","version":"1","input":"100","user":"ann","thread":{"name":"me","length":3},"path":"","at":1767225600000}'),
	(23, 1, '{"type":"node.started","node":"model","path":"model","at":1767225600000}'),
	(23, 2, '{"type":"call.started","call":1,"kind":"model","name":"trader","path":"model","at":1767225600000}'),
	(23, 3, '{"type":"call.finished","call":1,"kind":"model","name":"trader","result":{"status":"ok","output":{"text":"","finish":"tool-calls","usage":{"inputTokens":0,"outputTokens":0},"model":"scripted/script","calls":[{"id":"call_4_0","name":"buy","arguments":"{\"usd\":\"100\"}"}]}},"path":"model","at":1767225600000}'),
	(23, 4, '{"type":"node.completed","node":"model","update":{"next":"tools"},"path":"model","at":1767225600000}'),
	(23, 5, '{"type":"node.started","node":"tools","path":"tools","at":1767225600000}'),
	(23, 6, '{"type":"call.started","call":3,"kind":"action","name":"buy","args":{"usd":"100"},"slot":0,"path":"tools","at":1767225600000}'),
	(23, 7, '{"type":"action.prepared","call":3,"key":"b45eea7b3c8a5a0db40589ae093291b2","tool":"buy","args":{"usd":"100"},"prepared":{"summary":"Buy for 100 USD","scope":{"venue":"test","account":"main","mode":"live"},"spend":[{"asset":"USD","amount":"100","usd":"100"}],"plan":{"usd":"100"}},"expiresAt":1767226500000,"path":"tools","at":1767225600000}'),
	(23, 8, '{"type":"request.opened","call":3,"request":{"id":"09f15b5476","runId":"waiting","user":"ann","kind":"approval","tool":"buy","args":{"usd":"100"},"summary":"Buy for 100 USD","scope":{"venue":"test","account":"main","mode":"live"},"spend":[{"asset":"USD","amount":"100","usd":"100"}],"reason":"It spends more than 50 USD.","actions":[{"tool":"buy","args":{"usd":"100"},"summary":"Buy for 100 USD","scope":{"venue":"test","account":"main","mode":"live"},"spend":[{"asset":"USD","amount":"100","usd":"100"}],"plan":{"usd":"100"}}],"expiresAt":"2026-01-01T00:15:00.000Z","createdAt":"2026-01-01T00:00:00.000Z"},"path":"tools","at":1767225600000}'),
	(28, 0, '{"run":"run/ann/waiting","user":"ann","kind":"approval"}'),
	(23, 9, '{"type":"run.waiting","wakeAt":1767226500000,"path":"","at":1767225600000}'),
	(8, 3, '{"run":"run/ann/waiting","at":1767225600000,"length":10}'),
	(31, 258, '{"type":"run.checkpointed","checkpoint":{"header":{"type":"run.started","id":"laps","graph":"laps","version":"1","input":{},"path":"","at":1767225600000},"values":{"count":{"$":"bigint","v":"128"},"log":[]},"node":"lap","steps":129,"streak":129,"counter":0,"usage":{"inputTokens":0,"outputTokens":0},"actions":[]},"path":"","at":1767225600000}'),
	(31, 259, '{"type":"node.completed","node":"lap","update":{"count":{"$":"bigint","v":"129"}},"path":"lap","at":1767225600000}'),
	(31, 260, '{"type":"node.started","node":"lap","path":"lap","at":1767225600000}'),
	(31, 261, '{"type":"node.completed","node":"lap","update":{"count":{"$":"bigint","v":"130"}},"path":"lap","at":1767225600000}'),
	(31, 262, '{"type":"node.started","node":"lap","path":"lap","at":1767225600000}'),
	(31, 263, '{"type":"node.completed","node":"lap","update":{"count":{"$":"bigint","v":"131"}},"path":"lap","at":1767225600000}'),
	(31, 264, '{"type":"node.started","node":"lap","path":"lap","at":1767225600000}'),
	(31, 265, '{"type":"node.completed","node":"lap","update":{"count":{"$":"bigint","v":"132"}},"path":"lap","at":1767225600000}'),
	(31, 266, '{"type":"node.started","node":"lap","path":"lap","at":1767225600000}'),
	(31, 267, '{"type":"node.completed","node":"lap","update":{"count":{"$":"bigint","v":"133"}},"path":"lap","at":1767225600000}'),
	(31, 268, '{"type":"node.started","node":"lap","path":"lap","at":1767225600000}'),
	(31, 269, '{"type":"node.completed","node":"lap","update":{"count":{"$":"bigint","v":"134"}},"path":"lap","at":1767225600000}'),
	(31, 270, '{"type":"node.started","node":"lap","path":"lap","at":1767225600000}'),
	(31, 271, '{"type":"node.completed","node":"lap","update":{"count":{"$":"bigint","v":"135"}},"path":"lap","at":1767225600000}'),
	(31, 272, '{"type":"node.started","node":"lap","path":"lap","at":1767225600000}'),
	(31, 273, '{"type":"node.completed","node":"lap","update":{"count":{"$":"bigint","v":"136"}},"path":"lap","at":1767225600000}'),
	(31, 274, '{"type":"node.started","node":"lap","path":"lap","at":1767225600000}'),
	(31, 275, '{"type":"node.completed","node":"lap","update":{"count":{"$":"bigint","v":"137"}},"path":"lap","at":1767225600000}'),
	(31, 276, '{"type":"node.started","node":"lap","path":"lap","at":1767225600000}'),
	(31, 277, '{"type":"node.completed","node":"lap","update":{"count":{"$":"bigint","v":"138"}},"path":"lap","at":1767225600000}'),
	(31, 278, '{"type":"node.started","node":"lap","path":"lap","at":1767225600000}'),
	(31, 279, '{"type":"node.completed","node":"lap","update":{"count":{"$":"bigint","v":"139"}},"path":"lap","at":1767225600000}'),
	(31, 280, '{"type":"node.started","node":"lap","path":"lap","at":1767225600000}'),
	(31, 281, '{"type":"node.completed","node":"lap","update":{"count":{"$":"bigint","v":"140"}},"path":"lap","at":1767225600000}'),
	(31, 282, '{"type":"node.started","node":"end","path":"end","at":1767225600000}'),
	(31, 283, '{"type":"call.started","call":1,"kind":"step","name":"s","path":"end/slow","branch":"slow","at":1767225600000}'),
	(31, 284, '{"type":"branch.completed","update":{"log":[{"$":"map","v":[[{"$":"date","v":0},{"$":"set","v":[{"$":"bytes","v":"AQ=="}]}]]}]},"path":"end/exact","branch":"exact","at":1767225600000}'),
	(31, 285, '{"type":"call.finished","call":1,"kind":"step","name":"s","result":{"status":"ok","output":"stepped"},"path":"end/slow","branch":"slow","at":1767225600000}'),
	(31, 286, '{"type":"call.started","call":3,"kind":"sleep","name":"sleep","args":1000,"path":"end/slow","branch":"slow","at":1767225600000}'),
	(31, 287, '{"type":"run.waiting","wakeAt":1767225601000,"path":"","at":1767225600000}'),
	(8, 4, '{"run":"run/ann/asked","at":1767225600000,"messages":[{"role":"user","text":"Price?"},{"role":"assistant","text":"","calls":[{"id":"call_0_0","name":"price","arguments":"{}"}]},{"role":"tool","callId":"call_0_0","name":"price","text":"65000","isError":false},{"role":"assistant","text":"Result: 65000","calls":[]}],"summary":{"$":"undefined"}}');
INSERT INTO capstan.journals OVERRIDING SYSTEM VALUE VALUES
	(14, 'ledger/ann/live', 0, 2),
	(9, 'run/ann/bought', 0, 17),
	(28, 'request/09f15b5476', 0, 1),
	(23, 'run/ann/waiting', 0, 10),
	(8, 'thread/ann/me', 0, 5),
	(31, 'run//laps', 258, 288);
INSERT INTO capstan.runs VALUES
	('run/ann/bought', 'bought', 'ann', 'me', 'trader', '1', 'done', false, NULL, 0, 1767225600000, 1767225600000),
	('run/ann/waiting', 'waiting', 'ann', 'me', 'trader', '1', 'waiting', true, 1767226500000, 0, 1767225600000, 1767225600000),
	('run//laps', 'laps', NULL, NULL, 'laps', '1', 'waiting', false, 1767225601000, 258, 1767225600000, 1767225600000);
SELECT pg_catalog.setval('capstan.journals_id_seq', 176, true);
ALTER TABLE ONLY capstan.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (journal, "position");
ALTER TABLE ONLY capstan.journals
    ADD CONSTRAINT journals_pkey PRIMARY KEY (name);
ALTER TABLE ONLY capstan.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (key);
ALTER TABLE ONLY capstan.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY capstan.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (key);
CREATE INDEX receipts_made_at_idx ON capstan.receipts USING btree (made_at);
CREATE INDEX "runs_createdAt_key_idx" ON capstan.runs USING btree ("createdAt", key);
CREATE INDEX "runs_createdAt_key_idx1" ON capstan.runs USING btree ("createdAt", key) WHERE asking;
CREATE INDEX runs_id_idx ON capstan.runs USING btree (id);
CREATE INDEX "runs_thread_createdAt_key_idx" ON capstan.runs USING btree (thread, "createdAt", key) WHERE (thread IS NOT NULL);
CREATE INDEX "runs_user_createdAt_key_idx" ON capstan.runs USING btree ("user", "createdAt", key) WHERE ("user" IS NOT NULL);
CREATE INDEX "runs_wakeAt_idx" ON capstan.runs USING btree ("wakeAt") WHERE ("wakeAt" IS NOT NULL);
