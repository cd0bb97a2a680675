simulate.help: |
  Play whole games at random, to test the referee or a card set.

  The same seed gives the same games, with any number of jobs. Exit status 1 means that a game
  broke an invariant or did not end.

    referee simulate --games 10000 --sets all --check --jobs
    referee simulate --games 1 --seed 7 --record game.yaml
simulate.help.games: How many games to play. By default, 1000.
simulate.help.seed: Fixes the deals and every choice. By default, 0.
simulate.help.mode: Four players or two. By default, 2v2.
simulate.help.sets: The sets to shuffle together, or "all". By default, first-contact and those of --cards.
simulate.help.boxes: How many boxes of each set. By default, 1.
simulate.help.mindbugs: Mindbugs for each player. By default 2, but 1 in 2v2 with one box.
simulate.help.check: Test the invariants at every decision.
simulate.help.by_card: Rank the cards by how often the side that was dealt them won.
simulate.help.jobs: Play in N processes; with no number, on every core.
simulate.help.record_to: Write the last game as a table file that "referee resolve" replays.
simulate.help.force: Let --record overwrite a file.
simulate.help.output_format: Text for people, or JSON for scripts.
too_few: >-
  The deal takes {needed} cards, and these sets have {cards} that the referee can rule on.
  Add a set to --sets, or use --boxes 2.
too_many_to_record: A table file holds at most {limit} unused cards. Record a game with fewer sets.
playing: Playing
decimal_mark: .
played: >-
  Played {games} {games:game|games}, {actions} turn {actions:action|actions} in all, in {seconds} s.
wins: "{team:cap}: {wins} {wins:win|wins}."
stalemates: "{games} {games:game|games} stalled, with a team unable to lose life and no card moving."
column.card: Card
column.games: Games
column.won: Won
column.interval: Interval
by_card.own: "* Your own card."
by_card.method: >-
  A game counts for a card if only one side was dealt it. Each bar is the {confidence} confidence
  interval of that side's win rate; more --games narrow it.
by_card.unrated: No game counted for {cards}.
by_card.random: Play is random, so a card that needs skill may do better at a real table.
no_violations: Every invariant held.
violations: "{games} {games:game|games} went wrong."
fault: "Game {game}: {text}."
how_to_see: To get that game as a table file, run again with --games {game} --record FILE.
fault.card_made_or_lost: a card was made or lost
fault.hand_not_refilled: a hand was not refilled
fault.out_player_holds_cards: a player who is out holds cards
fault.out_player_decides: a player who is out was given a choice
fault.plays_on_without_life: play went on at 0 life
fault.unknown_rule: an event cites no known rule
fault.no_winner: the game stopped without a winner
fault.endless_game: the game did not end
fault.endless_loop: "{cards} kept going in a loop"
worker_lost: A worker process was killed, so the games were not finished. If memory is short, use fewer --jobs.
