"""One line a figure."""

IDLE_SECONDS, PLAY_SECONDS = 10, 25


def report(name, value, unit, budget=None, at_least=False):
    within = budget is not None and (value >= budget if at_least else value <= budget)
    verdict = "" if budget is None else f"budget {budget:g}" + ("" if within else ", MISSED")
    digits = 0 if value >= 100 or not unit else 1 if value >= 10 else 2
    print(f"{name:<62}{value:>9,.{digits}f} {unit:<9}{verdict}".rstrip(), flush=True)


def percentile(values, part):
    return sorted(values)[int(part * (len(values) - 1))]
