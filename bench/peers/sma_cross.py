"""The benchmark's strategy in backtrader. It prints its fills, its final value and what the process used."""
import datetime
import json
import resource
import sys

import backtrader as bt

path, start, end = sys.argv[1], *map(datetime.datetime.fromisoformat, sys.argv[2:4])
CANDLE = datetime.timedelta(hours=4)


class SmaCross(bt.Strategy):
    def __init__(self):
        self.fast, self.slow = bt.ind.SMA(period=20), bt.ind.SMA(period=50)
        self.fills = 0

    def next(self):
        if not self.position and self.fast[0] > self.slow[0]:
            self.buy(size=0.1)
        elif self.position and self.fast[0] < self.slow[0]:
            self.sell(size=0.1)

    def notify_order(self, order):
        self.fills += order.status == order.Completed


cerebro = bt.Cerebro(stdstats=False)
cerebro.adddata(
    bt.feeds.GenericCSVData(
        dataname=path,
        dtformat=lambda ms: datetime.datetime(1970, 1, 1) + datetime.timedelta(milliseconds=int(ms)),
        timeframe=bt.TimeFrame.Minutes,
        compression=240,
        openinterest=-1,
        fromdate=start - 50 * CANDLE,
        todate=end - CANDLE,
    )
)
cerebro.addstrategy(SmaCross)
cerebro.broker.setcash(100_000)
[strategy] = cerebro.run()

used = resource.getrusage(resource.RUSAGE_SELF)
peak = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
cpu = (used.ru_utime + used.ru_stime) * 1000
print(json.dumps({"fills": strategy.fills, "final": cerebro.broker.getvalue(), "cpuMs": cpu, "peakMb": peak}))
