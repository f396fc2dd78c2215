"""The training of the briscola expert, held to the engine. CI has no PyTorch, and skips part."""

import pytest

import engine
from engine.bots.briscola.network import Networks, packed, unpacked
from engine.bots.briscola.playout import Playouts, card_bits
from engine.games.cards import CARDS
from engine.games.shuffle import seeded_hands

np = pytest.importorskip("numpy")
SETUPS = [(2, "three"), (2, "seven"), (3, "three"), (4, "seven"), (6, "three")]


def in_step(players, second, seed):
    """Plays a deal at random on the engine and on the arrays. Yields each network's two inputs."""
    from tools.training.briscola.deals import Deals

    match, rng = engine.new("briscola", players=players, second=second), np.random.default_rng(seed)
    *hands, stock = seeded_hands(match.rules, seed, 0)
    match.deal(hands, stock)
    deal, playouts = match.deals[0], Playouts(match.rules, CARDS[stock[-1]])
    bit, table = card_bits(match.rules.order, playouts.trump), deal.kernel
    dealt = [hands[(deal.first + n) % players][at] for at in range(3) for n in range(players)]
    packs = np.array([[bit[CARDS[name]] for name in dealt + stock]])
    deals = Deals.dealt(packs, players)
    while deals.tricks_left:
        deals.draw(packs)
        for _ in range(players):
            left, sorted_table = [CARDS[name] for name in reversed(deal.stock)], table.copy()
            sorted_table.hands[table.turn].sort(key=bit.get)
            yield "policy", playouts.for_policy(sorted_table, left), deals.for_policy()
            name = str(rng.choice(deal.legal_actions()))
            sorted_table.play(CARDS[name])
            match.apply(name)
            deals.play(np.array([bit[CARDS[name]]]))
        deals.gather()
        if deals.tricks_left:
            yield "critic", playouts.for_critic(sorted_table, left), deals.for_critic()
    counts = deal.result.counts
    by_side = [counts[(table.turn + side) % len(counts)] for side in range(len(counts))]
    assert deals.points[: len(counts), 0].tolist() == by_side


@pytest.mark.parametrize(("players", "second"), SETUPS)
def test_the_arrays_play_as_the_engine_does_and_show_the_networks_the_same(players, second):
    for seed in range(4):
        for _, in_play, in_training in in_step(players, second, seed):
            assert [np.array([part]).tolist() for part in in_play] == [
                part.tolist() for part in in_training
            ]


@pytest.mark.parametrize(("players", "size"), [(2, 40), (3, 39), (4, 40), (6, 36)])
def test_a_shuffled_pack_has_the_games_cards_and_turns_a_trump(players, size):
    from tools.training.briscola.deals import shuffled

    rules = engine.new("briscola", players=players).rules
    whole = {sum(card_bits(rules.order, trump)[card] for card in rules.deck) for trump in range(4)}
    packs = shuffled(players, 60, np.random.default_rng(1))
    assert packs.shape == (60, size)
    assert set(packs.sum(1).tolist()) == whole
    assert packs[:, -1].max() < 1 << 10


@pytest.mark.parametrize("players", [2, 3])
def test_plain_python_evaluates_the_networks_as_pytorch_does(players):
    torch = pytest.importorskip("torch")
    from tools.training.briscola import networks

    torch.manual_seed(1)
    trained = networks.Networks(players).requires_grad_(False)
    for weights in trained.parameters():
        weights.copy_((weights * 512).round() / 256)  # large enough to tell, and exact when stored
    plain = Networks(unpacked(packed(trained.matrices())))
    for name, in_play, in_training in in_step(players, "three", 1):
        with networks.precision():
            expected = getattr(trained, name)(*in_training)[..., 0]
        if name == "policy":
            found = [10 * each for each in plain.advantages(*in_play)]
            found, expected = np.subtract(found, found[0]), expected - expected[0]
        else:
            found = np.array(plain.outlook(*in_play)) / [[1], [32]]
        assert found == pytest.approx(expected.numpy(), abs=0.03)


def test_training_repeats_itself_also_from_a_checkpoint(tmp_path, monkeypatch):
    pytest.importorskip("torch")
    from tools.training.briscola import schedule, selfplay

    monkeypatch.setattr(selfplay, "_DEALS", 12)
    monkeypatch.setattr(selfplay, "_STEPS", 2)
    early = schedule.train(2, schedule.Plan(1, 1), tmp_path / "straight").matrices()
    monkeypatch.setattr(schedule, "_CHECKPOINT_EVERY", 1)
    assert schedule.train(2, schedule.Plan(1, 1), tmp_path / "stopped").matrices() == early
    resumed = schedule.train(2, schedule.Plan(2, 1), tmp_path / "stopped").matrices()
    assert resumed == schedule.train(2, schedule.Plan(2, 1), tmp_path / "other").matrices() != early
