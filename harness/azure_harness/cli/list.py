"""`fakeazure list`"""


def list_scenarios() -> None:
    """List the scenarios that ship."""
    from azure_harness.scenario.library import shipped_scenarios
    from azure_harness.scenario.loading import load_plays

    shipped = shipped_scenarios()
    width = max(map(len, shipped), default=0)
    for name, folder in shipped.items():
        base, *variants = load_plays(folder)
        names = ", ".join(play.variant for play in variants)
        print(f"{name:<{width}}  {base.title}" + (f" (variants: {names})" if variants else ""))
