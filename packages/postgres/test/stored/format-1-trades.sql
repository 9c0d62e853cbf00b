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
	(1, 0, '{"key":"47b7f20e6b50759e96e21de98cca1779","run":"run//paper-bought","runId":"paper-bought","tool":"cex_place_order","summary":"Buy 0.01 BTC by market order in BTC/USDT on sandbox (paper: simulated money and prices). Expected: about 0.01 BTC for 500.05 USDT at 50005. Worst price 50500 USDT. Fee about 0.1%.","scope":{"venue":"sandbox","account":"paper","mode":"paper"},"spend":[{"asset":"USDT","amount":"505.505","usd":"505.505"}],"startedAt":1767225601742,"fingerprint":"qvAMPOm3RZugQlt9rfQEef","status":"sending","at":1767225601742}'),
	(1, 1, '{"key":"47b7f20e6b50759e96e21de98cca1779","run":"run//paper-bought","runId":"paper-bought","tool":"cex_place_order","summary":"Buy 0.01 BTC by market order in BTC/USDT on sandbox (paper: simulated money and prices). Expected: about 0.01 BTC for 500.05 USDT at 50005. Worst price 50500 USDT. Fee about 0.1%.","scope":{"venue":"sandbox","account":"paper","mode":"paper"},"spend":[{"asset":"USDT","amount":"500.05","usd":"500.05"}],"startedAt":1767225601742,"fingerprint":"qvAMPOm3RZugQlt9rfQEef","status":"done","at":1767225601970}'),
	(2, 0, '{"key":"465980ff464639f2e94764b1eee1867c","run":"run//bought","runId":"bought","tool":"cex_place_order","summary":"Buy 500 USDT of BTC by market order in BTC/USDT on sandbox (sandbox: simulated money and prices). Expected: about 0.00999 BTC for 499.54995 USDT at 50005. Worst price 50500 USDT. Fee about 0.1%.","scope":{"venue":"sandbox","account":"key-ae4077fc198c8838","mode":"sandbox"},"spend":[{"asset":"USDT","amount":"500.5","usd":"500.5"}],"startedAt":1767225601357,"fingerprint":"194j8zIEK-0mqxSw3jso6s","status":"sending","at":1767225601357}'),
	(2, 1, '{"key":"465980ff464639f2e94764b1eee1867c","run":"run//bought","runId":"bought","tool":"cex_place_order","summary":"Buy 500 USDT of BTC by market order in BTC/USDT on sandbox (sandbox: simulated money and prices). Expected: about 0.00999 BTC for 499.54995 USDT at 50005. Worst price 50500 USDT. Fee about 0.1%.","scope":{"venue":"sandbox","account":"key-ae4077fc198c8838","mode":"sandbox"},"spend":[{"asset":"USDT","amount":"499.54995","usd":"499.54995"}],"startedAt":1767225601357,"fingerprint":"194j8zIEK-0mqxSw3jso6s","status":"done","at":1767225601472}'),
	(2, 2, '{"key":"a4d49243f09e3fa30ca95f88278b91e5","run":"run//sold","runId":"sold","tool":"cex_place_order","summary":"Sell 0.004 BTC by market order in BTC/USDT on sandbox (sandbox: simulated money and prices). Expected: about 0.004 BTC for 239.976 USDT at 59994. Worst price 59400 USDT. Fee about 0.1%.","scope":{"venue":"sandbox","account":"key-ae4077fc198c8838","mode":"sandbox"},"spend":[{"asset":"BTC","amount":"0.004","usd":"240"}],"startedAt":1767225602129,"fingerprint":"RFAYUpTBR_rBFkoBl5v-J7","status":"sending","at":1767225602129}'),
	(2, 3, '{"key":"a4d49243f09e3fa30ca95f88278b91e5","run":"run//sold","runId":"sold","tool":"cex_place_order","summary":"Sell 0.004 BTC by market order in BTC/USDT on sandbox (sandbox: simulated money and prices). Expected: about 0.004 BTC for 239.976 USDT at 59994. Worst price 59400 USDT. Fee about 0.1%.","scope":{"venue":"sandbox","account":"key-ae4077fc198c8838","mode":"sandbox"},"spend":[{"asset":"BTC","amount":"0.004","usd":"239.976"}],"startedAt":1767225602129,"fingerprint":"RFAYUpTBR_rBFkoBl5v-J7","status":"done","at":1767225602191}'),
	(2, 4, '{"key":"8d4b4875d270016b60b5b3ebe71aba1c","run":"run//resting","runId":"resting","tool":"cex_place_order","summary":"Buy 0.002 BTC by limit order in BTC/USDT on sandbox (sandbox: simulated money and prices). Worst price 58000 USDT, or 116 USDT in all. The market is at 60000. Fee about 0.1%.","scope":{"venue":"sandbox","account":"key-ae4077fc198c8838","mode":"sandbox"},"spend":[{"asset":"USDT","amount":"116.116","usd":"116.116"}],"startedAt":1767225602267,"fingerprint":"jLK-SNYtWpM_lhSD7UE3l0","status":"sending","at":1767225602267}'),
	(2, 5, '{"key":"8d4b4875d270016b60b5b3ebe71aba1c","run":"run//resting","runId":"resting","tool":"cex_place_order","summary":"Buy 0.002 BTC by limit order in BTC/USDT on sandbox (sandbox: simulated money and prices). Worst price 58000 USDT, or 116 USDT in all. The market is at 60000. Fee about 0.1%.","scope":{"venue":"sandbox","account":"key-ae4077fc198c8838","mode":"sandbox"},"spend":[{"asset":"USDT","amount":"116.116","usd":"116.116"}],"startedAt":1767225602267,"fingerprint":"jLK-SNYtWpM_lhSD7UE3l0","status":"open","at":1767225602298}'),
	(2, 6, '{"key":"403521d5365e8e2de3d3b03eb9a8b544","run":"run//sleeping","runId":"sleeping","tool":"cex_place_order","summary":"Buy 0.1 ETH by market order in ETH/USDT on sandbox (sandbox: simulated money and prices). Expected: about 0.1 ETH for 200.02 USDT at 2000.2. Worst price 2020 USDT. Fee about 0.1%.","scope":{"venue":"sandbox","account":"key-ae4077fc198c8838","mode":"sandbox"},"spend":[{"asset":"USDT","amount":"202.202","usd":"202.202"}],"startedAt":1767225602368,"fingerprint":"I618pLh9-eZAkGxPgdP5nb","status":"sending","at":1767225602368}'),
	(2, 7, '{"key":"403521d5365e8e2de3d3b03eb9a8b544","run":"run//sleeping","runId":"sleeping","tool":"cex_place_order","summary":"Buy 0.1 ETH by market order in ETH/USDT on sandbox (sandbox: simulated money and prices). Expected: about 0.1 ETH for 200.02 USDT at 2000.2. Worst price 2020 USDT. Fee about 0.1%.","scope":{"venue":"sandbox","account":"key-ae4077fc198c8838","mode":"sandbox"},"spend":[{"asset":"USDT","amount":"200.02","usd":"200.02"}],"startedAt":1767225602368,"fingerprint":"I618pLh9-eZAkGxPgdP5nb","status":"done","at":1767225602422}'),
	(2, 8, '{"key":"bfab51e7a4d57f1ef551702b126c4672","run":"run//lost","runId":"lost","tool":"cex_place_order","summary":"Buy 0.003 BTC by market order in BTC/USDT on sandbox (sandbox: simulated money and prices). Expected: about 0.003 BTC for 180.018 USDT at 60006. Worst price 60600 USDT. Fee about 0.1%.","scope":{"venue":"sandbox","account":"key-ae4077fc198c8838","mode":"sandbox"},"spend":[{"asset":"USDT","amount":"181.9818","usd":"181.9818"}],"startedAt":1767225602621,"fingerprint":"YN2zFNqDN4evq7ptRnb6t4","status":"sending","at":1767225602621}'),
	(2, 9, '{"key":"bfab51e7a4d57f1ef551702b126c4672","run":"run//lost","runId":"lost","tool":"cex_place_order","summary":"Buy 0.003 BTC by market order in BTC/USDT on sandbox (sandbox: simulated money and prices). Expected: about 0.003 BTC for 180.018 USDT at 60006. Worst price 60600 USDT. Fee about 0.1%.","scope":{"venue":"sandbox","account":"key-ae4077fc198c8838","mode":"sandbox"},"spend":[{"asset":"USDT","amount":"181.9818","usd":"181.9818"}],"startedAt":1767225602621,"fingerprint":"YN2zFNqDN4evq7ptRnb6t4","status":"unknown","at":1767225602700}'),
	(3, 0, '{"run":"run//asking","user":{"$":"undefined"},"kind":"approval"}'),
	(4, 0, '{"run":"run//lost","user":{"$":"undefined"},"kind":"unknown-outcome"}'),
	(5, 0, '{"type":"run.started","id":"asking","graph":"call:cex_place_order","version":"1","input":{"symbol":"BTC/USDT","side":"buy","type":"market","amount":"0.02"},"path":"","at":1767225602438}'),
	(5, 1, '{"type":"node.started","node":"call","path":"call","at":1767225602438}'),
	(5, 2, '{"type":"call.started","call":1,"kind":"action","name":"cex_place_order","args":{"symbol":"BTC/USDT","side":"buy","type":"market","amount":"0.02"},"path":"call","at":1767225602438}'),
	(11, 4, '{"type":"action.started","key":"a4d49243f09e3fa30ca95f88278b91e5","startedAt":1767225602129,"sendBy":1767225612129,"path":"call","at":1767225602130}'),
	(5, 3, '{"type":"action.prepared","call":1,"key":"873907bab01c07bdf28f78561c453a1e","tool":"cex_place_order","args":{"symbol":"BTC/USDT","side":"buy","type":"market","amount":"0.02"},"prepared":{"summary":"Buy 0.02 BTC by market order in BTC/USDT on sandbox (sandbox: simulated money and prices). Expected: about 0.02 BTC for 1200.12 USDT at 60006. Worst price 60600 USDT. Fee about 0.1%.","scope":{"venue":"sandbox","account":"key-ae4077fc198c8838","mode":"sandbox"},"spend":[{"asset":"USDT","amount":"1213.212","usd":"1213.212"}],"receive":[{"asset":"BTC","amount":"0.01998","usd":"1210.788"}],"plan":{"exchange":"sandbox","symbol":"BTC/USDT","base":"BTC","quote":"USDT","side":"buy","type":"market","amount":"0.02","cost":{"$":"undefined"},"price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"worstPrice":"60600","step":"0.00001","feeRate":"0.001","quoteUsd":"1"}},"expiresAt":1767226502536,"path":"call","at":1767225602547}'),
	(5, 4, '{"type":"request.opened","call":1,"request":{"id":"79b3afedab","runId":"asking","kind":"approval","tool":"cex_place_order","args":{"symbol":"BTC/USDT","side":"buy","type":"market","amount":"0.02"},"summary":"Buy 0.02 BTC by market order in BTC/USDT on sandbox (sandbox: simulated money and prices). Expected: about 0.02 BTC for 1200.12 USDT at 60006. Worst price 60600 USDT. Fee about 0.1%.","scope":{"venue":"sandbox","account":"key-ae4077fc198c8838","mode":"sandbox"},"spend":[{"asset":"USDT","amount":"1213.212","usd":"1213.212"}],"reason":"It spends more than 1000 USD.","actions":[{"tool":"cex_place_order","args":{"symbol":"BTC/USDT","side":"buy","type":"market","amount":"0.02"},"summary":"Buy 0.02 BTC by market order in BTC/USDT on sandbox (sandbox: simulated money and prices). Expected: about 0.02 BTC for 1200.12 USDT at 60006. Worst price 60600 USDT. Fee about 0.1%.","scope":{"venue":"sandbox","account":"key-ae4077fc198c8838","mode":"sandbox"},"spend":[{"asset":"USDT","amount":"1213.212","usd":"1213.212"}],"receive":[{"asset":"BTC","amount":"0.01998","usd":"1210.788"}],"plan":{"exchange":"sandbox","symbol":"BTC/USDT","base":"BTC","quote":"USDT","side":"buy","type":"market","amount":"0.02","cost":{"$":"undefined"},"price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"worstPrice":"60600","step":"0.00001","feeRate":"0.001","quoteUsd":"1"}}],"expiresAt":"2026-01-01T00:15:02.536Z","createdAt":"2026-01-01T00:00:02.548Z"},"path":"call","at":1767225602548}'),
	(5, 5, '{"type":"run.waiting","wakeAt":1767226502536,"path":"","at":1767225602549}'),
	(6, 0, '{"type":"run.started","id":"bought","graph":"call:cex_place_order","version":"1","input":{"symbol":"BTC/USDT","side":"buy","type":"market","cost":"500"},"path":"","at":1767225600400}'),
	(6, 1, '{"type":"node.started","node":"call","path":"call","at":1767225600450}'),
	(6, 2, '{"type":"call.started","call":1,"kind":"action","name":"cex_place_order","args":{"symbol":"BTC/USDT","side":"buy","type":"market","cost":"500"},"path":"call","at":1767225600451}'),
	(6, 3, '{"type":"action.prepared","call":1,"key":"465980ff464639f2e94764b1eee1867c","tool":"cex_place_order","args":{"symbol":"BTC/USDT","side":"buy","type":"market","cost":"500"},"prepared":{"summary":"Buy 500 USDT of BTC by market order in BTC/USDT on sandbox (sandbox: simulated money and prices). Expected: about 0.00999 BTC for 499.54995 USDT at 50005. Worst price 50500 USDT. Fee about 0.1%.","scope":{"venue":"sandbox","account":"key-ae4077fc198c8838","mode":"sandbox"},"spend":[{"asset":"USDT","amount":"500.5","usd":"500.5"}],"receive":[{"asset":"BTC","amount":"0.0098901","usd":"499.45005"}],"plan":{"exchange":"sandbox","symbol":"BTC/USDT","base":"BTC","quote":"USDT","side":"buy","type":"market","amount":{"$":"undefined"},"cost":"500","price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"worstPrice":"50500","step":"0.00001","feeRate":"0.001","quoteUsd":"1"}},"expiresAt":1767226501355,"path":"call","at":1767225601355}'),
	(6, 4, '{"type":"action.started","key":"465980ff464639f2e94764b1eee1867c","startedAt":1767225601357,"sendBy":1767225611357,"path":"call","at":1767225601358}'),
	(6, 5, '{"type":"action.settled","key":"465980ff464639f2e94764b1eee1867c","ending":{"status":"done","output":{"id":"1","symbol":"BTC/USDT","side":"buy","type":"market","status":"filled","amount":{"$":"undefined"},"price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"filled":"0.00999","cost":"499.54995","average":"50005","fee":{"asset":"BTC","amount":"0.00000999"},"clientOrderId":"465980ff464639f2e94764b1eee1867c","time":"2026-12-31T02:59:41.516Z","exchange":"sandbox","mode":"sandbox","simulated":true},"spent":[{"asset":"USDT","amount":"499.54995","usd":"499.54995"}]},"path":"call","at":1767225601472}'),
	(6, 6, '{"type":"call.finished","call":1,"kind":"action","name":"cex_place_order","result":{"status":"ok","output":{"id":"1","symbol":"BTC/USDT","side":"buy","type":"market","status":"filled","amount":{"$":"undefined"},"price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"filled":"0.00999","cost":"499.54995","average":"50005","fee":{"asset":"BTC","amount":"0.00000999"},"clientOrderId":"465980ff464639f2e94764b1eee1867c","time":"2026-12-31T02:59:41.516Z","exchange":"sandbox","mode":"sandbox","simulated":true}},"path":"call","at":1767225601487}'),
	(6, 7, '{"type":"node.completed","node":"call","update":{"result":{"status":"ok","output":{"id":"1","symbol":"BTC/USDT","side":"buy","type":"market","status":"filled","amount":{"$":"undefined"},"price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"filled":"0.00999","cost":"499.54995","average":"50005","fee":{"asset":"BTC","amount":"0.00000999"},"clientOrderId":"465980ff464639f2e94764b1eee1867c","time":"2026-12-31T02:59:41.516Z","exchange":"sandbox","mode":"sandbox","simulated":true}}},"path":"call","at":1767225601506}'),
	(6, 8, '{"type":"run.completed","output":{"status":"ok","output":{"id":"1","symbol":"BTC/USDT","side":"buy","type":"market","status":"filled","amount":{"$":"undefined"},"price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"filled":"0.00999","cost":"499.54995","average":"50005","fee":{"asset":"BTC","amount":"0.00000999"},"clientOrderId":"465980ff464639f2e94764b1eee1867c","time":"2026-12-31T02:59:41.516Z","exchange":"sandbox","mode":"sandbox","simulated":true}},"path":"","at":1767225601506}'),
	(7, 0, '{"type":"run.started","id":"lost","graph":"call:cex_place_order","version":"1","input":{"symbol":"BTC/USDT","side":"buy","type":"market","amount":"0.003"},"path":"","at":1767225602559}'),
	(7, 1, '{"type":"node.started","node":"call","path":"call","at":1767225602560}'),
	(7, 2, '{"type":"call.started","call":1,"kind":"action","name":"cex_place_order","args":{"symbol":"BTC/USDT","side":"buy","type":"market","amount":"0.003"},"path":"call","at":1767225602560}'),
	(11, 5, '{"type":"action.settled","key":"a4d49243f09e3fa30ca95f88278b91e5","ending":{"status":"done","output":{"id":"2","symbol":"BTC/USDT","side":"sell","type":"market","status":"filled","amount":"0.004","price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"filled":"0.004","cost":"239.976","average":"59994","fee":{"asset":"USDT","amount":"0.239976"},"clientOrderId":"a4d49243f09e3fa30ca95f88278b91e5","time":"2026-12-31T02:59:42.274Z","exchange":"sandbox","mode":"sandbox","simulated":true},"spent":[{"asset":"BTC","amount":"0.004","usd":"239.976"}]},"path":"call","at":1767225602191}'),
	(7, 3, '{"type":"action.prepared","call":1,"key":"bfab51e7a4d57f1ef551702b126c4672","tool":"cex_place_order","args":{"symbol":"BTC/USDT","side":"buy","type":"market","amount":"0.003"},"prepared":{"summary":"Buy 0.003 BTC by market order in BTC/USDT on sandbox (sandbox: simulated money and prices). Expected: about 0.003 BTC for 180.018 USDT at 60006. Worst price 60600 USDT. Fee about 0.1%.","scope":{"venue":"sandbox","account":"key-ae4077fc198c8838","mode":"sandbox"},"spend":[{"asset":"USDT","amount":"181.9818","usd":"181.9818"}],"receive":[{"asset":"BTC","amount":"0.002997","usd":"181.6182"}],"plan":{"exchange":"sandbox","symbol":"BTC/USDT","base":"BTC","quote":"USDT","side":"buy","type":"market","amount":"0.003","cost":{"$":"undefined"},"price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"worstPrice":"60600","step":"0.00001","feeRate":"0.001","quoteUsd":"1"}},"expiresAt":1767226502621,"path":"call","at":1767225602621}'),
	(7, 4, '{"type":"action.started","key":"bfab51e7a4d57f1ef551702b126c4672","startedAt":1767225602621,"sendBy":1767225612621,"path":"call","at":1767225602622}'),
	(7, 5, '{"type":"action.lost","key":"bfab51e7a4d57f1ef551702b126c4672","reason":"sandbox gave no clear answer: binance POST 127.0.0.1:34449 fetch failed: socket hang up","path":"call","at":1767225602700}'),
	(7, 6, '{"type":"request.opened","call":1,"request":{"id":"ff58d25906","runId":"lost","kind":"unknown-outcome","summary":"It is not known whether this happened: Buy 0.003 BTC by market order in BTC/USDT on sandbox (sandbox: simulated money and prices). Expected: about 0.003 BTC for 180.018 USDT at 60006. Worst price 60600 USDT. Fee about 0.1%.","tool":"cex_place_order","args":{"symbol":"BTC/USDT","side":"buy","type":"market","amount":"0.003"},"key":"bfab51e7a4d57f1ef551702b126c4672","scope":{"venue":"sandbox","account":"key-ae4077fc198c8838","mode":"sandbox"},"spend":[{"asset":"USDT","amount":"181.9818","usd":"181.9818"}],"reason":"sandbox gave no clear answer: binance POST 127.0.0.1:34449 fetch failed: socket hang up sandbox asked us to slow down (binance 429 Too Many Requests {\"code\":-1003,\"msg\":\"Too many requests.\"}). Try again shortly.","createdAt":"2026-01-01T00:00:02.708Z"},"path":"call","at":1767225602708}'),
	(7, 7, '{"type":"run.waiting","wakeAt":1767225603708,"path":"","at":1767225602708}'),
	(8, 0, '{"type":"run.started","id":"paper-bought","graph":"call:cex_place_order","version":"1","input":{"symbol":"BTC/USDT","side":"buy","type":"market","amount":"0.01"},"path":"","at":1767225601572}'),
	(8, 1, '{"type":"node.started","node":"call","path":"call","at":1767225601573}'),
	(8, 2, '{"type":"call.started","call":1,"kind":"action","name":"cex_place_order","args":{"symbol":"BTC/USDT","side":"buy","type":"market","amount":"0.01"},"path":"call","at":1767225601573}'),
	(8, 3, '{"type":"action.prepared","call":1,"key":"47b7f20e6b50759e96e21de98cca1779","tool":"cex_place_order","args":{"symbol":"BTC/USDT","side":"buy","type":"market","amount":"0.01"},"prepared":{"summary":"Buy 0.01 BTC by market order in BTC/USDT on sandbox (paper: simulated money and prices). Expected: about 0.01 BTC for 500.05 USDT at 50005. Worst price 50500 USDT. Fee about 0.1%.","scope":{"venue":"sandbox","account":"paper","mode":"paper"},"spend":[{"asset":"USDT","amount":"505.505","usd":"505.505"}],"receive":[{"asset":"BTC","amount":"0.00999","usd":"504.495"}],"plan":{"exchange":"sandbox","symbol":"BTC/USDT","base":"BTC","quote":"USDT","side":"buy","type":"market","amount":"0.01","cost":{"$":"undefined"},"price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"worstPrice":"50500","step":"0.00001","feeRate":"0.001","quoteUsd":"1"}},"expiresAt":1767226501741,"path":"call","at":1767225601742}'),
	(8, 4, '{"type":"action.started","key":"47b7f20e6b50759e96e21de98cca1779","startedAt":1767225601742,"sendBy":1767225611742,"path":"call","at":1767225601742}'),
	(8, 5, '{"type":"action.committed","key":"47b7f20e6b50759e96e21de98cca1779","value":{"id":"paper-47b7f20e6b50759e"},"path":"call","at":1767225601953}'),
	(8, 6, '{"type":"action.settled","key":"47b7f20e6b50759e96e21de98cca1779","ending":{"status":"done","output":{"id":"paper-47b7f20e6b50759e","symbol":"BTC/USDT","side":"buy","type":"market","amount":"0.01","price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"time":"2026-12-31T02:59:42.048Z","status":"filled","filled":"0.01","cost":"500.05","average":"50005","fee":{"asset":"BTC","amount":"0.00001"},"exchange":"sandbox","mode":"paper","simulated":true},"spent":[{"asset":"USDT","amount":"500.05","usd":"500.05"}]},"path":"call","at":1767225601970}'),
	(8, 7, '{"type":"call.finished","call":1,"kind":"action","name":"cex_place_order","result":{"status":"ok","output":{"id":"paper-47b7f20e6b50759e","symbol":"BTC/USDT","side":"buy","type":"market","amount":"0.01","price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"time":"2026-12-31T02:59:42.048Z","status":"filled","filled":"0.01","cost":"500.05","average":"50005","fee":{"asset":"BTC","amount":"0.00001"},"exchange":"sandbox","mode":"paper","simulated":true}},"path":"call","at":1767225601984}'),
	(8, 8, '{"type":"node.completed","node":"call","update":{"result":{"status":"ok","output":{"id":"paper-47b7f20e6b50759e","symbol":"BTC/USDT","side":"buy","type":"market","amount":"0.01","price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"time":"2026-12-31T02:59:42.048Z","status":"filled","filled":"0.01","cost":"500.05","average":"50005","fee":{"asset":"BTC","amount":"0.00001"},"exchange":"sandbox","mode":"paper","simulated":true}}},"path":"call","at":1767225601985}'),
	(8, 9, '{"type":"run.completed","output":{"status":"ok","output":{"id":"paper-47b7f20e6b50759e","symbol":"BTC/USDT","side":"buy","type":"market","amount":"0.01","price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"time":"2026-12-31T02:59:42.048Z","status":"filled","filled":"0.01","cost":"500.05","average":"50005","fee":{"asset":"BTC","amount":"0.00001"},"exchange":"sandbox","mode":"paper","simulated":true}},"path":"","at":1767225601985}'),
	(9, 0, '{"type":"run.started","id":"resting","graph":"call:cex_place_order","version":"1","input":{"symbol":"BTC/USDT","side":"buy","type":"limit","amount":"0.002","price":"58000"},"path":"","at":1767225602200}'),
	(9, 1, '{"type":"node.started","node":"call","path":"call","at":1767225602200}'),
	(9, 2, '{"type":"call.started","call":1,"kind":"action","name":"cex_place_order","args":{"symbol":"BTC/USDT","side":"buy","type":"limit","amount":"0.002","price":"58000"},"path":"call","at":1767225602200}'),
	(11, 6, '{"type":"call.finished","call":1,"kind":"action","name":"cex_place_order","result":{"status":"ok","output":{"id":"2","symbol":"BTC/USDT","side":"sell","type":"market","status":"filled","amount":"0.004","price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"filled":"0.004","cost":"239.976","average":"59994","fee":{"asset":"USDT","amount":"0.239976"},"clientOrderId":"a4d49243f09e3fa30ca95f88278b91e5","time":"2026-12-31T02:59:42.274Z","exchange":"sandbox","mode":"sandbox","simulated":true}},"path":"call","at":1767225602195}'),
	(9, 3, '{"type":"action.prepared","call":1,"key":"8d4b4875d270016b60b5b3ebe71aba1c","tool":"cex_place_order","args":{"symbol":"BTC/USDT","side":"buy","type":"limit","amount":"0.002","price":"58000"},"prepared":{"summary":"Buy 0.002 BTC by limit order in BTC/USDT on sandbox (sandbox: simulated money and prices). Worst price 58000 USDT, or 116 USDT in all. The market is at 60000. Fee about 0.1%.","scope":{"venue":"sandbox","account":"key-ae4077fc198c8838","mode":"sandbox"},"spend":[{"asset":"USDT","amount":"116.116","usd":"116.116"}],"receive":[{"asset":"BTC","amount":"0.001998","usd":"119.88"}],"plan":{"exchange":"sandbox","symbol":"BTC/USDT","base":"BTC","quote":"USDT","side":"buy","type":"limit","amount":"0.002","cost":{"$":"undefined"},"price":"58000","stopPrice":{"$":"undefined"},"worstPrice":{"$":"undefined"},"step":"0.00001","feeRate":"0.001","quoteUsd":"1"}},"expiresAt":1767226502257,"path":"call","at":1767225602258}'),
	(9, 4, '{"type":"action.started","key":"8d4b4875d270016b60b5b3ebe71aba1c","startedAt":1767225602267,"sendBy":1767225612267,"path":"call","at":1767225602276}'),
	(9, 5, '{"type":"action.committed","key":"8d4b4875d270016b60b5b3ebe71aba1c","value":{"id":"3"},"path":"call","at":1767225602291}'),
	(9, 6, '{"type":"action.settled","key":"8d4b4875d270016b60b5b3ebe71aba1c","ending":{"status":"done","output":{"id":"3","symbol":"BTC/USDT","side":"buy","type":"limit","status":"open","amount":"0.002","price":"58000","stopPrice":{"$":"undefined"},"filled":"0","cost":"0","average":{"$":"undefined"},"fee":{"$":"undefined"},"clientOrderId":"8d4b4875d270016b60b5b3ebe71aba1c","time":"2026-12-31T02:59:42.378Z","exchange":"sandbox","mode":"sandbox","simulated":true},"open":true},"path":"call","at":1767225602298}'),
	(9, 7, '{"type":"call.finished","call":1,"kind":"action","name":"cex_place_order","result":{"status":"ok","output":{"id":"3","symbol":"BTC/USDT","side":"buy","type":"limit","status":"open","amount":"0.002","price":"58000","stopPrice":{"$":"undefined"},"filled":"0","cost":"0","average":{"$":"undefined"},"fee":{"$":"undefined"},"clientOrderId":"8d4b4875d270016b60b5b3ebe71aba1c","time":"2026-12-31T02:59:42.378Z","exchange":"sandbox","mode":"sandbox","simulated":true}},"path":"call","at":1767225602308}'),
	(9, 8, '{"type":"node.completed","node":"call","update":{"result":{"status":"ok","output":{"id":"3","symbol":"BTC/USDT","side":"buy","type":"limit","status":"open","amount":"0.002","price":"58000","stopPrice":{"$":"undefined"},"filled":"0","cost":"0","average":{"$":"undefined"},"fee":{"$":"undefined"},"clientOrderId":"8d4b4875d270016b60b5b3ebe71aba1c","time":"2026-12-31T02:59:42.378Z","exchange":"sandbox","mode":"sandbox","simulated":true}}},"path":"call","at":1767225602308}'),
	(9, 9, '{"type":"run.completed","output":{"status":"ok","output":{"id":"3","symbol":"BTC/USDT","side":"buy","type":"limit","status":"open","amount":"0.002","price":"58000","stopPrice":{"$":"undefined"},"filled":"0","cost":"0","average":{"$":"undefined"},"fee":{"$":"undefined"},"clientOrderId":"8d4b4875d270016b60b5b3ebe71aba1c","time":"2026-12-31T02:59:42.378Z","exchange":"sandbox","mode":"sandbox","simulated":true}},"path":"","at":1767225602308}'),
	(10, 0, '{"type":"run.started","id":"sleeping","graph":"flip","version":"1","input":{},"path":"","at":1767225602308}'),
	(10, 1, '{"type":"node.started","node":"flip","path":"flip","at":1767225602309}'),
	(10, 2, '{"type":"call.started","call":1,"kind":"action","name":"cex_place_order","args":{"symbol":"ETH/USDT","side":"buy","type":"market","amount":"0.1"},"path":"flip","at":1767225602310}'),
	(10, 3, '{"type":"action.prepared","call":1,"key":"403521d5365e8e2de3d3b03eb9a8b544","tool":"cex_place_order","args":{"symbol":"ETH/USDT","side":"buy","type":"market","amount":"0.1"},"prepared":{"summary":"Buy 0.1 ETH by market order in ETH/USDT on sandbox (sandbox: simulated money and prices). Expected: about 0.1 ETH for 200.02 USDT at 2000.2. Worst price 2020 USDT. Fee about 0.1%.","scope":{"venue":"sandbox","account":"key-ae4077fc198c8838","mode":"sandbox"},"spend":[{"asset":"USDT","amount":"202.202","usd":"202.202"}],"receive":[{"asset":"ETH","amount":"0.0999","usd":"201.798"}],"plan":{"exchange":"sandbox","symbol":"ETH/USDT","base":"ETH","quote":"USDT","side":"buy","type":"market","amount":"0.1","cost":{"$":"undefined"},"price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"worstPrice":"2020","step":"0.0001","feeRate":"0.001","quoteUsd":"1"}},"expiresAt":1767226502368,"path":"flip","at":1767225602368}'),
	(10, 4, '{"type":"action.started","key":"403521d5365e8e2de3d3b03eb9a8b544","startedAt":1767225602368,"sendBy":1767225612368,"path":"flip","at":1767225602369}'),
	(10, 5, '{"type":"action.settled","key":"403521d5365e8e2de3d3b03eb9a8b544","ending":{"status":"done","output":{"id":"4","symbol":"ETH/USDT","side":"buy","type":"market","status":"filled","amount":"0.1","price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"filled":"0.1","cost":"200.02","average":"2000.2","fee":{"asset":"ETH","amount":"0.0001"},"clientOrderId":"403521d5365e8e2de3d3b03eb9a8b544","time":"2026-12-31T02:59:42.515Z","exchange":"sandbox","mode":"sandbox","simulated":true},"spent":[{"asset":"USDT","amount":"200.02","usd":"200.02"}]},"path":"flip","at":1767225602422}'),
	(10, 6, '{"type":"call.finished","call":1,"kind":"action","name":"cex_place_order","result":{"status":"ok","output":{"id":"4","symbol":"ETH/USDT","side":"buy","type":"market","status":"filled","amount":"0.1","price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"filled":"0.1","cost":"200.02","average":"2000.2","fee":{"asset":"ETH","amount":"0.0001"},"clientOrderId":"403521d5365e8e2de3d3b03eb9a8b544","time":"2026-12-31T02:59:42.515Z","exchange":"sandbox","mode":"sandbox","simulated":true}},"path":"flip","at":1767225602436}'),
	(10, 7, '{"type":"call.started","call":3,"kind":"sleep","name":"sleep","args":60000,"path":"flip","at":1767225602437}'),
	(10, 8, '{"type":"run.waiting","wakeAt":1767225662437,"path":"","at":1767225602437}'),
	(11, 0, '{"type":"run.started","id":"sold","graph":"call:cex_place_order","version":"1","input":{"symbol":"BTC/USDT","side":"sell","type":"market","amount":"0.004"},"path":"","at":1767225601986}'),
	(11, 1, '{"type":"node.started","node":"call","path":"call","at":1767225601986}'),
	(11, 2, '{"type":"call.started","call":1,"kind":"action","name":"cex_place_order","args":{"symbol":"BTC/USDT","side":"sell","type":"market","amount":"0.004"},"path":"call","at":1767225601986}'),
	(11, 3, '{"type":"action.prepared","call":1,"key":"a4d49243f09e3fa30ca95f88278b91e5","tool":"cex_place_order","args":{"symbol":"BTC/USDT","side":"sell","type":"market","amount":"0.004"},"prepared":{"summary":"Sell 0.004 BTC by market order in BTC/USDT on sandbox (sandbox: simulated money and prices). Expected: about 0.004 BTC for 239.976 USDT at 59994. Worst price 59400 USDT. Fee about 0.1%.","scope":{"venue":"sandbox","account":"key-ae4077fc198c8838","mode":"sandbox"},"spend":[{"asset":"BTC","amount":"0.004","usd":"240"}],"receive":[{"asset":"USDT","amount":"237.3624","usd":"237.3624"}],"plan":{"exchange":"sandbox","symbol":"BTC/USDT","base":"BTC","quote":"USDT","side":"sell","type":"market","amount":"0.004","cost":{"$":"undefined"},"price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"worstPrice":"59400","step":"0.00001","feeRate":"0.001","quoteUsd":"1"}},"expiresAt":1767226502106,"path":"call","at":1767225602107}'),
	(11, 7, '{"type":"node.completed","node":"call","update":{"result":{"status":"ok","output":{"id":"2","symbol":"BTC/USDT","side":"sell","type":"market","status":"filled","amount":"0.004","price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"filled":"0.004","cost":"239.976","average":"59994","fee":{"asset":"USDT","amount":"0.239976"},"clientOrderId":"a4d49243f09e3fa30ca95f88278b91e5","time":"2026-12-31T02:59:42.274Z","exchange":"sandbox","mode":"sandbox","simulated":true}}},"path":"call","at":1767225602199}'),
	(11, 8, '{"type":"run.completed","output":{"status":"ok","output":{"id":"2","symbol":"BTC/USDT","side":"sell","type":"market","status":"filled","amount":"0.004","price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"filled":"0.004","cost":"239.976","average":"59994","fee":{"asset":"USDT","amount":"0.239976"},"clientOrderId":"a4d49243f09e3fa30ca95f88278b91e5","time":"2026-12-31T02:59:42.274Z","exchange":"sandbox","mode":"sandbox","simulated":true}},"path":"","at":1767225602199}'),
	(12, 0, '{"type":"opened","balances":{"USDT":"10000","USDC":"10000","USD":"10000"}}'),
	(12, 1, '{"type":"placed","id":"paper-47b7f20e6b50759e","plan":{"exchange":"sandbox","symbol":"BTC/USDT","base":"BTC","quote":"USDT","side":"buy","type":"market","amount":"0.01","cost":{"$":"undefined"},"price":{"$":"undefined"},"stopPrice":{"$":"undefined"},"worstPrice":"50500","step":"0.00001","feeRate":"0.001","quoteUsd":"1"},"time":1798685982048}'),
	(12, 2, '{"type":"filled","id":"paper-47b7f20e6b50759e","amount":"0.01","cost":"500.05","time":1798685982048}');
INSERT INTO capstan.journals OVERRIDING SYSTEM VALUE VALUES
	(1, 'ledger//paper', 0, 2),
	(2, 'ledger//sandbox', 0, 10),
	(3, 'request/79b3afedab', 0, 1),
	(4, 'request/ff58d25906', 0, 1),
	(5, 'run//asking', 0, 6),
	(6, 'run//bought', 0, 9),
	(7, 'run//lost', 0, 8),
	(8, 'run//paper-bought', 0, 10),
	(9, 'run//resting', 0, 10),
	(10, 'run//sleeping', 0, 9),
	(11, 'run//sold', 0, 9),
	(12, 'toolkit/cex-paper:["sandbox",null]', 0, 3);
INSERT INTO capstan.runs VALUES
	('run//lost', 'lost', NULL, NULL, 'call:cex_place_order', '1', 'waiting', true, 1767225603708, 0, 1767225602559, 1767225602708),
	('run//asking', 'asking', NULL, NULL, 'call:cex_place_order', '1', 'waiting', true, 1767226502536, 0, 1767225602438, 1767225602549),
	('run//sleeping', 'sleeping', NULL, NULL, 'flip', '1', 'waiting', false, 1767225662437, 0, 1767225602308, 1767225602437),
	('run//resting', 'resting', NULL, NULL, 'call:cex_place_order', '1', 'done', false, NULL, 0, 1767225602200, 1767225602308),
	('run//sold', 'sold', NULL, NULL, 'call:cex_place_order', '1', 'done', false, NULL, 0, 1767225601986, 1767225602199),
	('run//paper-bought', 'paper-bought', NULL, NULL, 'call:cex_place_order', '1', 'done', false, NULL, 0, 1767225601572, 1767225601985),
	('run//bought', 'bought', NULL, NULL, 'call:cex_place_order', '1', 'done', false, NULL, 0, 1767225600400, 1767225601506);
SELECT pg_catalog.setval('capstan.journals_id_seq', 12, true);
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
