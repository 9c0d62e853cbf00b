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
	(2);
INSERT INTO capstan.entries VALUES
	(2, 0, '{"type":"frozen","everyone":true,"user":{"$":"undefined"},"mode":{"$":"undefined"},"reason":"The feed looks wrong.","at":1767236400000}'),
	(3, 0, '{"key":"332fb62e11dce516714a42dd96438185","run":"run//pruned","runId":"pruned","tool":"order","summary":"buy 1 ETH","scope":{"venue":"test","account":"main","mode":"live"},"spend":[{"asset":"USDT","amount":"10","usd":"10"}],"startedAt":1767225600000,"fingerprint":"nH3-3FpnNjcO5UbohvqKzG","status":"sending","at":1767225600000,"identity":"Y0Bar-jXj0YjWvRanbHBwE","aliases":{"BTC":["XBT"]},"purpose":{"kind":"trade","gives":{"asset":"USDT","dollar":true,"amount":"10"},"gets":{"asset":"ETH"}}}'),
	(3, 1, '{"key":"332fb62e11dce516714a42dd96438185","run":"run//pruned","runId":"pruned","tool":"order","summary":"buy 1 ETH","scope":{"venue":"test","account":"main","mode":"live"},"spend":[{"asset":"USDT","amount":"10","usd":"10"}],"startedAt":1767225600000,"fingerprint":"nH3-3FpnNjcO5UbohvqKzG","status":"done","at":1767225600000,"identity":"Y0Bar-jXj0YjWvRanbHBwE","aliases":{"BTC":["XBT"]},"purpose":{"kind":"trade","gives":{"asset":"USDT","dollar":true,"amount":"10"},"gets":{"asset":"ETH"}},"ref":"0","spent":[{"asset":"USDT","amount":"10","usd":"10"}],"received":[{"asset":"ETH","amount":"1","usd":"10"}]}'),
	(3, 2, '{"key":"bf5e7dcf890bdebb8039fa985ec4e4cf","run":"run//buyer","runId":"buyer","tool":"order","summary":"buy 2 ETH","scope":{"venue":"test","account":"main","mode":"live"},"spend":[{"asset":"USDT","amount":"20","usd":"20"}],"startedAt":1767236400000,"fingerprint":"F3otxr5qW72BMbpftxs2_R","status":"sending","at":1767236400000,"identity":"CXJ-E-q--ODqTR74lOOYZn","aliases":{"BTC":["XBT"]},"purpose":{"kind":"trade","gives":{"asset":"USDT","dollar":true,"amount":"20"},"gets":{"asset":"ETH"}}}'),
	(3, 3, '{"key":"bf5e7dcf890bdebb8039fa985ec4e4cf","run":"run//buyer","runId":"buyer","tool":"order","summary":"buy 2 ETH","scope":{"venue":"test","account":"main","mode":"live"},"spend":[{"asset":"USDT","amount":"20","usd":"20"}],"startedAt":1767236400000,"fingerprint":"F3otxr5qW72BMbpftxs2_R","status":"done","at":1767236400000,"identity":"CXJ-E-q--ODqTR74lOOYZn","aliases":{"BTC":["XBT"]},"purpose":{"kind":"trade","gives":{"asset":"USDT","dollar":true,"amount":"20"},"gets":{"asset":"ETH"}},"ref":"1","spent":[{"asset":"USDT","amount":"20","usd":"20"}],"received":[{"asset":"ETH","amount":"2","usd":"20"}]}'),
	(3, 4, '{"key":"6d49f389d2d9bdafcdbd832ac13bef4b","run":"run//entry","runId":"entry","tool":"order","summary":"buy 4 BTC","scope":{"venue":"test","account":"main","mode":"live"},"spend":[{"asset":"USDT","amount":"400","usd":"400"}],"startedAt":1767236400000,"fingerprint":"vpkZimT0KiJXX8N1LZDRTz","status":"sending","at":1767236400000,"identity":"UnX_3IbwI4GLIMmu_zfuXC","aliases":{"BTC":["XBT"]},"purpose":{"kind":"trade","gives":{"asset":"USDT","dollar":true,"amount":"400"},"gets":{"asset":"BTC"}},"opens":{"approved":false}}'),
	(3, 5, '{"key":"6d49f389d2d9bdafcdbd832ac13bef4b","run":"run//entry","runId":"entry","tool":"order","summary":"buy 4 BTC","scope":{"venue":"test","account":"main","mode":"live"},"spend":[{"asset":"USDT","amount":"400","usd":"400"}],"startedAt":1767236400000,"fingerprint":"vpkZimT0KiJXX8N1LZDRTz","status":"done","at":1767236400000,"identity":"UnX_3IbwI4GLIMmu_zfuXC","aliases":{"BTC":["XBT"]},"purpose":{"kind":"trade","gives":{"asset":"USDT","dollar":true,"amount":"400"},"gets":{"asset":"BTC"}},"opens":{"approved":false},"ref":"2","spent":[{"asset":"USDT","amount":"400","usd":"400"}],"received":[{"asset":"BTC","amount":"4","usd":"400"}]}'),
	(3, 6, '{"key":"af34ea7ef7c6035f6d20412566eb38c0","run":"run//eb456e14dd4028a2","runId":"eb456e14dd4028a2","tool":"order","summary":"sell 4 BTC","scope":{"venue":"test","account":"main","mode":"live"},"spend":[],"startedAt":1767236400000,"fingerprint":"3EjL-IErslmQ5V0el0imW_","status":"sending","at":1767236400000,"identity":"5zDwDJ9s_nE8PVA-TMTdGL","exit":true,"aliases":{"BTC":["XBT"]},"purpose":{"kind":"stop","gives":{"asset":"BTC","amount":"4"},"gets":{"asset":"USDT","dollar":true}},"leg":"6d49f389d2d9bdafcdbd832ac13bef4b"}'),
	(3, 7, '{"key":"af34ea7ef7c6035f6d20412566eb38c0","run":"run//eb456e14dd4028a2","runId":"eb456e14dd4028a2","tool":"order","summary":"sell 4 BTC","scope":{"venue":"test","account":"main","mode":"live"},"spend":[],"startedAt":1767236400000,"fingerprint":"3EjL-IErslmQ5V0el0imW_","status":"open","at":1767236400000,"identity":"5zDwDJ9s_nE8PVA-TMTdGL","exit":true,"aliases":{"BTC":["XBT"]},"purpose":{"kind":"stop","gives":{"asset":"BTC","amount":"4"},"gets":{"asset":"USDT","dollar":true}},"leg":"6d49f389d2d9bdafcdbd832ac13bef4b","ref":"3","spent":[],"received":[]}'),
	(3, 8, '{"type":"adopted","at":1767236400000,"venue":"test","account":"main","asset":{"asset":"BNB"},"priceUsd":"5","amount":"3","averageCostUsd":"4"}'),
	(3, 9, '{"key":"b3fc0227a5bbe0ce736bdf7ed4c59718","run":"run//lost","runId":"lost","tool":"order","summary":"sell 1 BNB","scope":{"venue":"test","account":"main","mode":"live"},"spend":[],"startedAt":1767236400000,"fingerprint":"TVhSCSHVAhvb9aZPY6JgSA","status":"sending","at":1767236400000,"identity":"IH4UYYm5ozw_BqaMrPXgeB","exit":true,"aliases":{"BTC":["XBT"]},"purpose":{"kind":"exit","gives":{"asset":"BNB","amount":"1"},"gets":{"asset":"USDT","dollar":true}}}'),
	(3, 10, '{"key":"b3fc0227a5bbe0ce736bdf7ed4c59718","run":"run//lost","runId":"lost","tool":"order","summary":"sell 1 BNB","scope":{"venue":"test","account":"main","mode":"live"},"spend":[],"startedAt":1767236400000,"fingerprint":"TVhSCSHVAhvb9aZPY6JgSA","status":"unknown","at":1767236400000,"identity":"IH4UYYm5ozw_BqaMrPXgeB","exit":true,"aliases":{"BTC":["XBT"]},"purpose":{"kind":"exit","gives":{"asset":"BNB","amount":"1"},"gets":{"asset":"USDT","dollar":true}}}'),
	(4, 0, '1'),
	(5, 2, '{"id":"5dff1531c1989e0a","type":"action.settled","key":"bf5e7dcf890bdebb8039fa985ec4e4cf","tool":"order","status":"done","summary":"Action done: buy 2 ETH","at":1767236400000,"runId":"buyer","graph":"buyer","project":"desk","mode":"live"}'),
	(5, 3, '{"id":"e0510dfcd141fb29","type":"run.failed","error":{"code":"NODE_FAILED","message":"A bug."},"summary":"Run buyer of \"buyer\" failed (NODE_FAILED): A bug.","at":1767236400000,"runId":"buyer","graph":"buyer","project":"desk","mode":"live"}'),
	(5, 4, '{"id":"573c86d13a131171","type":"run.failed","error":{"code":"NODE_FAILED","message":"A bug."},"summary":"Run buyer of \"buyer\" failed (NODE_FAILED): A bug.","at":1767236400000,"runId":"buyer","graph":"buyer","project":"desk","mode":"live"}'),
	(5, 5, '{"id":"5c436db8cdb5f657","type":"action.settled","key":"6d49f389d2d9bdafcdbd832ac13bef4b","tool":"order","status":"done","summary":"Action done: buy 4 BTC","at":1767236400000,"runId":"entry","graph":"call:order","project":"desk","mode":"live"}'),
	(5, 6, '{"id":"5980d1df6852acbd","type":"action.settled","key":"af34ea7ef7c6035f6d20412566eb38c0","tool":"order","status":"done","summary":"Action open: sell 4 BTC","at":1767236400000,"runId":"eb456e14dd4028a2","graph":"call:order","project":"desk","mode":"live"}'),
	(12, 7, '{"type":"node.completed","node":"call","update":{"result":{"status":"ok","output":{"id":3}}},"path":"call","at":1767236400000}'),
	(5, 7, '{"id":"6116176ff5536bfe","type":"trading.frozen","reason":"The feed looks wrong.","summary":"All trading for everyone is frozen: The feed looks wrong.","at":1767236400000}'),
	(5, 8, '{"id":"21832d74ac48b9f9","type":"request.opened","requestId":"3ca5b0ad97","kind":"unknown-outcome","summary":"Request 3ca5b0ad97 of run lost needs an outcome settled: It is not known whether this happened: sell 1 BNB","at":1767236400000,"runId":"lost","graph":"call:order","project":"desk","mode":"live"}'),
	(7, 9, '{"seq":9,"failed":[8]}'),
	(9, 0, '{"run":"run//lost","user":{"$":"undefined"},"kind":"unknown-outcome"}'),
	(10, 0, '{"type":"run.started","id":"behind","graph":"call:order","version":"1","input":{"side":"sell","amount":"2","asset":"BNB"},"project":"desk","modes":[],"path":"","at":1767236400000}'),
	(10, 1, '{"type":"node.started","node":"call","path":"call","at":1767236400000}'),
	(10, 2, '{"type":"call.started","call":1,"kind":"action","name":"order","args":{"side":"sell","amount":"2","asset":"BNB"},"path":"call","at":1767236400000}'),
	(10, 3, '{"type":"action.prepared","call":1,"key":"02ce8013871667857904396f8694ec95","tool":"order","args":{"side":"sell","amount":"2","asset":"BNB"},"prepared":{"summary":"sell 2 BNB","scope":{"venue":"test","account":"main","mode":"live"},"spend":[{"asset":"BNB","amount":"2","usd":"10"}],"receive":[{"asset":"USDT","amount":"10","usd":"10"}],"purpose":{"kind":"exit","gives":{"asset":"BNB","amount":"2"},"gets":{"asset":"USDT","dollar":true}},"aliases":{"BTC":["XBT"]},"plan":{"side":"sell","amount":"2","asset":"BNB","price":"5","fee":{"$":"undefined"},"outcome":{"$":"undefined"},"open":false,"replaces":{"$":"undefined"}},"identity":"9pxPRaJ1D-T2J1B8-GEKe8"},"expiresAt":1767237300000,"path":"call","at":1767236400000}'),
	(10, 4, '{"type":"action.blocked","key":"02ce8013871667857904396f8694ec95","reason":"An earlier action on this account has an unknown outcome (run lost: sell 1 BNB). Nothing more is sent until it is reconciled or a person settles it.","path":"call","at":1767236400000}'),
	(10, 5, '{"type":"run.waiting","wakeAt":1767236401000,"path":"","at":1767236400000}'),
	(11, 0, '{"type":"run.started","id":"buyer","graph":"buyer","version":"1","input":{},"project":"desk","modes":[],"path":"","at":1767236400000}'),
	(11, 1, '{"type":"node.started","node":"buy","shape":{"defaults":{"order":null}},"path":"buy","at":1767236400000}'),
	(11, 2, '{"type":"call.started","call":1,"kind":"action","name":"order","args":{"side":"buy","amount":"2","asset":"ETH"},"path":"buy","at":1767236400000}'),
	(11, 3, '{"type":"action.prepared","call":1,"key":"bf5e7dcf890bdebb8039fa985ec4e4cf","tool":"order","args":{"side":"buy","amount":"2","asset":"ETH"},"prepared":{"summary":"buy 2 ETH","scope":{"venue":"test","account":"main","mode":"live"},"spend":[{"asset":"USDT","amount":"20","usd":"20"}],"receive":[{"asset":"ETH","amount":"2","usd":"20"}],"purpose":{"kind":"trade","gives":{"asset":"USDT","dollar":true,"amount":"20"},"gets":{"asset":"ETH"}},"aliases":{"BTC":["XBT"]},"plan":{"side":"buy","amount":"2","asset":"ETH","price":"10","fee":{"$":"undefined"},"outcome":{"$":"undefined"},"open":false,"replaces":{"$":"undefined"}},"identity":"CXJ-E-q--ODqTR74lOOYZn"},"expiresAt":1767237300000,"path":"buy","at":1767236400000}'),
	(11, 4, '{"type":"action.started","key":"bf5e7dcf890bdebb8039fa985ec4e4cf","startedAt":1767236400000,"sendBy":1767236410000,"path":"buy","at":1767236400000}'),
	(11, 5, '{"type":"action.settled","key":"bf5e7dcf890bdebb8039fa985ec4e4cf","ending":{"status":"done","output":{"id":1},"spent":[{"asset":"USDT","amount":"20","usd":"20"}],"received":[{"asset":"ETH","amount":"2","usd":"20"}],"ref":"1"},"path":"buy","at":1767236400000}'),
	(11, 6, '{"type":"call.finished","call":1,"kind":"action","name":"order","result":{"status":"ok","output":{"id":1}},"path":"buy","at":1767236400000}'),
	(11, 7, '{"type":"node.failed","node":"buy","error":{"code":"NODE_FAILED","message":"A bug."},"path":"buy","at":1767236400000}'),
	(11, 8, '{"type":"run.failed","error":{"code":"NODE_FAILED","message":"A bug."},"path":"","at":1767236400000}'),
	(11, 9, '{"type":"run.retried","path":"","at":1767236400000}'),
	(11, 10, '{"type":"run.resumed","path":"","at":1767236400000}'),
	(11, 11, '{"type":"node.failed","node":"buy","error":{"code":"NODE_FAILED","message":"A bug."},"path":"buy","at":1767236400000}'),
	(11, 12, '{"type":"run.failed","error":{"code":"NODE_FAILED","message":"A bug."},"path":"","at":1767236400000}'),
	(11, 13, '{"type":"message.sent","key":"25bf17d24dcac335","name":"word","data":"unread","path":"","at":1767236400000}'),
	(12, 0, '{"type":"run.started","id":"eb456e14dd4028a2","graph":"call:order","version":"1","input":{"side":"sell","amount":"4","price":"90","stop":true,"bracket":{"leg":"6d49f389d2d9bdafcdbd832ac13bef4b"}},"project":"desk","modes":[],"origin":"unnamed","path":"","at":1767236400000}'),
	(12, 1, '{"type":"node.started","node":"call","path":"call","at":1767236400000}'),
	(12, 2, '{"type":"call.started","call":1,"kind":"action","name":"order","args":{"side":"sell","amount":"4","price":"90","stop":true,"bracket":{"leg":"6d49f389d2d9bdafcdbd832ac13bef4b"}},"path":"call","at":1767236400000}'),
	(12, 3, '{"type":"action.prepared","call":1,"key":"af34ea7ef7c6035f6d20412566eb38c0","tool":"order","args":{"side":"sell","amount":"4","price":"90","stop":true,"bracket":{"leg":"6d49f389d2d9bdafcdbd832ac13bef4b"}},"prepared":{"summary":"sell 4 BTC","scope":{"venue":"test","account":"main","mode":"live"},"spend":[{"asset":"BTC","amount":"4","usd":"360"}],"receive":[{"asset":"USDT","amount":"360","usd":"360"}],"purpose":{"kind":"stop","gives":{"asset":"BTC","amount":"4"},"gets":{"asset":"USDT","dollar":true}},"aliases":{"BTC":["XBT"]},"plan":{"side":"sell","amount":"4","asset":"BTC","price":"90","fee":{"$":"undefined"},"outcome":{"$":"undefined"},"open":true,"replaces":{"$":"undefined"}},"bracket":{"leg":"6d49f389d2d9bdafcdbd832ac13bef4b"},"identity":"5zDwDJ9s_nE8PVA-TMTdGL"},"expiresAt":1767237300000,"path":"call","at":1767236400000}'),
	(12, 4, '{"type":"action.started","key":"af34ea7ef7c6035f6d20412566eb38c0","startedAt":1767236400000,"sendBy":1767236410000,"exit":true,"path":"call","at":1767236400000}'),
	(12, 5, '{"type":"action.settled","key":"af34ea7ef7c6035f6d20412566eb38c0","ending":{"status":"done","output":{"id":3},"spent":[],"received":[],"open":true,"ref":"3"},"path":"call","at":1767236400000}'),
	(12, 6, '{"type":"call.finished","call":1,"kind":"action","name":"order","result":{"status":"ok","output":{"id":3}},"path":"call","at":1767236400000}'),
	(12, 8, '{"type":"run.completed","output":{"status":"ok","output":{"id":3}},"path":"","at":1767236400000}'),
	(13, 0, '{"type":"run.started","id":"entry","graph":"call:order","version":"1","input":{"side":"buy","amount":"4","bracket":{"opens":true}},"project":"desk","modes":[],"path":"","at":1767236400000}'),
	(13, 1, '{"type":"node.started","node":"call","path":"call","at":1767236400000}'),
	(13, 2, '{"type":"call.started","call":1,"kind":"action","name":"order","args":{"side":"buy","amount":"4","bracket":{"opens":true}},"path":"call","at":1767236400000}'),
	(13, 3, '{"type":"action.prepared","call":1,"key":"6d49f389d2d9bdafcdbd832ac13bef4b","tool":"order","args":{"side":"buy","amount":"4","bracket":{"opens":true}},"prepared":{"summary":"buy 4 BTC","scope":{"venue":"test","account":"main","mode":"live"},"spend":[{"asset":"USDT","amount":"400","usd":"400"}],"receive":[{"asset":"BTC","amount":"4","usd":"400"}],"purpose":{"kind":"trade","gives":{"asset":"USDT","dollar":true,"amount":"400"},"gets":{"asset":"BTC"}},"aliases":{"BTC":["XBT"]},"plan":{"side":"buy","amount":"4","asset":"BTC","price":"100","fee":{"$":"undefined"},"outcome":{"$":"undefined"},"open":false,"replaces":{"$":"undefined"}},"bracket":{"opens":true},"identity":"UnX_3IbwI4GLIMmu_zfuXC"},"expiresAt":1767237300000,"path":"call","at":1767236400000}'),
	(13, 4, '{"type":"action.started","key":"6d49f389d2d9bdafcdbd832ac13bef4b","startedAt":1767236400000,"sendBy":1767236410000,"path":"call","at":1767236400000}'),
	(13, 5, '{"type":"action.settled","key":"6d49f389d2d9bdafcdbd832ac13bef4b","ending":{"status":"done","output":{"id":2},"spent":[{"asset":"USDT","amount":"400","usd":"400"}],"received":[{"asset":"BTC","amount":"4","usd":"400"}],"ref":"2"},"path":"call","at":1767236400000}'),
	(13, 6, '{"type":"call.finished","call":1,"kind":"action","name":"order","result":{"status":"ok","output":{"id":2}},"path":"call","at":1767236400000}'),
	(13, 7, '{"type":"node.completed","node":"call","update":{"result":{"status":"ok","output":{"id":2}}},"path":"call","at":1767236400000}'),
	(13, 8, '{"type":"run.completed","output":{"status":"ok","output":{"id":2}},"path":"","at":1767236400000}'),
	(14, 258, '{"type":"run.checkpointed","checkpoint":{"header":{"type":"run.started","id":"laps","graph":"laps","version":"1","input":{},"project":"desk","modes":[],"path":"","at":1767225600000},"values":{"count":128},"isSparse":true,"node":"lap","steps":129,"streak":129,"counter":0,"usage":{"inputTokens":0,"outputTokens":0},"actions":[],"shape":{"defaults":{"count":0,"label":"old"}},"inbox":[],"edits":[]},"path":"","at":1767225600000}'),
	(14, 259, '{"type":"node.completed","node":"lap","update":{"count":129},"path":"lap","at":1767225600000}'),
	(14, 260, '{"type":"node.started","node":"lap","path":"lap","at":1767225600000}'),
	(14, 261, '{"type":"node.completed","node":"lap","update":{"count":130},"path":"lap","at":1767225600000}'),
	(14, 262, '{"type":"node.started","node":"lap","path":"lap","at":1767225600000}'),
	(14, 263, '{"type":"node.completed","node":"lap","update":{"count":131},"path":"lap","at":1767225600000}'),
	(14, 264, '{"type":"node.started","node":"lap","path":"lap","at":1767225600000}'),
	(14, 265, '{"type":"node.completed","node":"lap","update":{"count":132},"path":"lap","at":1767225600000}'),
	(14, 266, '{"type":"node.started","node":"lap","path":"lap","at":1767225600000}'),
	(14, 267, '{"type":"node.completed","node":"lap","update":{"count":133},"path":"lap","at":1767225600000}'),
	(14, 268, '{"type":"node.started","node":"lap","path":"lap","at":1767225600000}'),
	(14, 269, '{"type":"node.completed","node":"lap","update":{"count":134},"path":"lap","at":1767225600000}'),
	(14, 270, '{"type":"node.started","node":"lap","path":"lap","at":1767225600000}'),
	(14, 271, '{"type":"node.completed","node":"lap","update":{"count":135},"path":"lap","at":1767225600000}'),
	(14, 272, '{"type":"node.started","node":"nap","path":"nap","at":1767225600000}'),
	(14, 273, '{"type":"call.started","call":1,"kind":"sleep","name":"sleep","args":14400000,"path":"nap","at":1767225600000}'),
	(14, 274, '{"type":"run.waiting","wakeAt":1767240000000,"path":"","at":1767225600000}'),
	(16, 0, '{"type":"run.started","id":"listener","graph":"listener","version":"1","input":{},"project":"desk","modes":[],"path":"","at":1767236400000}'),
	(16, 1, '{"type":"node.started","node":"listen","shape":{"defaults":{"stake":"1","log":[]},"reducers":{"log":"append"}},"path":"listen","at":1767236400000}'),
	(16, 2, '{"type":"call.started","call":1,"kind":"receive","name":"word","args":{},"path":"listen","at":1767236400000}'),
	(16, 3, '{"type":"run.waiting","path":"","at":1767236400000}'),
	(16, 4, '{"type":"run.resumed","path":"","at":1767236400000}'),
	(16, 5, '{"type":"run.migrated","version":"2","values":{},"node":"listen","path":"","at":1767236400000}'),
	(16, 6, '{"type":"run.waiting","path":"","at":1767236400000}'),
	(16, 7, '{"type":"run.updated","update":{"stake":"2"},"path":"","at":1767236400000}'),
	(16, 8, '{"type":"message.sent","key":"3ea15408b8cc5aa6","name":"word","data":"first","path":"","at":1767236400000}'),
	(16, 9, '{"type":"run.resumed","path":"","at":1767236400000}'),
	(16, 10, '{"type":"call.finished","call":1,"kind":"receive","name":"word","result":{"status":"ok","output":{"key":"3ea15408b8cc5aa6","data":"first"}},"path":"listen","at":1767236400000}'),
	(16, 11, '{"type":"node.completed","node":"listen","update":{"log":["first at 1"]},"path":"listen","at":1767236400000}'),
	(16, 12, '{"type":"update.applied","path":"listen","at":1767236400000}'),
	(16, 13, '{"type":"node.started","node":"listen","shape":{"defaults":{"stake":"1","log":[]},"reducers":{"log":"append"}},"path":"listen","at":1767236400000}'),
	(16, 14, '{"type":"call.started","call":3,"kind":"receive","name":"word","args":{},"path":"listen","at":1767236400000}'),
	(16, 15, '{"type":"run.waiting","path":"","at":1767236400000}'),
	(17, 0, '{"type":"run.started","id":"lost","graph":"call:order","version":"1","input":{"side":"sell","amount":"1","asset":"BNB"},"project":"desk","modes":[],"path":"","at":1767236400000}'),
	(17, 1, '{"type":"node.started","node":"call","path":"call","at":1767236400000}'),
	(17, 2, '{"type":"call.started","call":1,"kind":"action","name":"order","args":{"side":"sell","amount":"1","asset":"BNB"},"path":"call","at":1767236400000}'),
	(17, 3, '{"type":"action.prepared","call":1,"key":"b3fc0227a5bbe0ce736bdf7ed4c59718","tool":"order","args":{"side":"sell","amount":"1","asset":"BNB"},"prepared":{"summary":"sell 1 BNB","scope":{"venue":"test","account":"main","mode":"live"},"spend":[{"asset":"BNB","amount":"1","usd":"5"}],"receive":[{"asset":"USDT","amount":"5","usd":"5"}],"purpose":{"kind":"exit","gives":{"asset":"BNB","amount":"1"},"gets":{"asset":"USDT","dollar":true}},"aliases":{"BTC":["XBT"]},"plan":{"side":"sell","amount":"1","asset":"BNB","price":"5","fee":{"$":"undefined"},"outcome":{"$":"undefined"},"open":false,"replaces":{"$":"undefined"}},"identity":"IH4UYYm5ozw_BqaMrPXgeB"},"expiresAt":1767237300000,"path":"call","at":1767236400000}'),
	(17, 4, '{"type":"action.started","key":"b3fc0227a5bbe0ce736bdf7ed4c59718","startedAt":1767236400000,"sendBy":1767236410000,"exit":true,"path":"call","at":1767236400000}'),
	(17, 5, '{"type":"action.lost","key":"b3fc0227a5bbe0ce736bdf7ed4c59718","reason":"socket hang up","path":"call","at":1767236400000}'),
	(17, 6, '{"type":"request.opened","call":1,"request":{"id":"3ca5b0ad97","runId":"lost","kind":"unknown-outcome","summary":"It is not known whether this happened: sell 1 BNB","tool":"order","args":{"side":"sell","amount":"1","asset":"BNB"},"key":"b3fc0227a5bbe0ce736bdf7ed4c59718","scope":{"venue":"test","account":"main","mode":"live"},"spend":[{"asset":"BNB","amount":"1","usd":"5"}],"reason":"socket hang up The venue is down.","createdAt":"2026-01-01T03:00:00.000Z"},"path":"call","at":1767236400000}'),
	(17, 7, '{"type":"run.waiting","wakeAt":1767236401000,"path":"","at":1767236400000}'),
	(18, 1, '{"project":"desk","modes":[],"name":"hourly","fired":1,"skipped":2,"rule":"0 * * * * UTC","through":1767236400000,"previous":{"count":1},"last":{"at":1767236400000,"runId":"hourly-20260101T030000Z-bb5a77db"}}'),
	(20, 0, '{"prices":{"BTC":"100","ETH":"10","BNB":"5","USDT":"1"},"balances":{"USDT":"999575","ETH":"3","BTC":"4","BNB":"2"},"orders":[{"side":"buy","amount":"1","asset":"ETH","price":"10","open":false,"key":"332fb62e11dce516714a42dd96438185","filled":"1"},{"side":"buy","amount":"2","asset":"ETH","price":"10","open":false,"key":"bf5e7dcf890bdebb8039fa985ec4e4cf","filled":"2"},{"side":"buy","amount":"4","asset":"BTC","price":"100","open":false,"key":"6d49f389d2d9bdafcdbd832ac13bef4b","filled":"4"},{"side":"sell","amount":"4","asset":"BTC","price":"90","open":true,"key":"af34ea7ef7c6035f6d20412566eb38c0","filled":"0"},{"side":"sell","amount":"1","asset":"BNB","price":"5","open":false,"key":"b3fc0227a5bbe0ce736bdf7ed4c59718","filled":"1"}],"lookUps":2,"isDown":false,"refusesCancels":false}'),
	(21, 0, '1767225600000');
INSERT INTO capstan.journals OVERRIDING SYSTEM VALUE VALUES
	(2, 'freezes', 0, 1),
	(3, 'ledger//live', 0, 11),
	(4, 'message/run%2F%2Flistener/once', 0, 1),
	(5, 'notices', 2, 9),
	(7, 'notified/notify/desk', 9, 10),
	(9, 'request/3ca5b0ad97', 0, 1),
	(10, 'run//behind', 0, 6),
	(11, 'run//buyer', 0, 14),
	(12, 'run//eb456e14dd4028a2', 0, 9),
	(13, 'run//entry', 0, 9),
	(14, 'run//laps', 258, 275),
	(16, 'run//listener', 0, 16),
	(17, 'run//lost', 0, 8),
	(18, 'schedule/bb5a77db49796473', 1, 2),
	(20, 'test/world', 0, 1),
	(21, 'used/run//pruned', 0, 1);
INSERT INTO capstan.runs VALUES
	('run//lost', 'lost', NULL, NULL, 'call:order', '1', 'waiting', true, 1767236401000, 0, 1767236400000, 1767236400000),
	('run//listener', 'listener', NULL, NULL, 'listener', '2', 'waiting', false, NULL, 0, 1767236400000, 1767236400000),
	('run//entry', 'entry', NULL, NULL, 'call:order', '1', 'done', false, NULL, 0, 1767236400000, 1767236400000),
	('run//eb456e14dd4028a2', 'eb456e14dd4028a2', NULL, NULL, 'call:order', '1', 'done', false, NULL, 0, 1767236400000, 1767236400000),
	('run//buyer', 'buyer', NULL, NULL, 'buyer', '1', 'failed', false, NULL, 0, 1767236400000, 1767236400000),
	('run//behind', 'behind', NULL, NULL, 'call:order', '1', 'waiting', false, 1767236401000, 0, 1767236400000, 1767236400000),
	('run//laps', 'laps', NULL, NULL, 'laps', '1', 'waiting', false, 1767240000000, 258, 1767225600000, 1767225600000);
SELECT pg_catalog.setval('capstan.journals_id_seq', 21, true);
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
