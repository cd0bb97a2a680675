# What players' words mean: kind, then meaning, then spellings between commas.
# Write them in lower case, without apostrophes. Verbs, nouns, keywords, traits and players match
# in any inflection, and `word*` matches whatever begins so. The longest phrase wins.
player:
  me: >-
    i, me, myself, im, ill, id, you, u, youre, yourself, ya, my side, your side, my own side,
    one of us, id like to, id rather
  we: >-
    we, us, ourselves, our side, me and my partner, my partner and i, me and my teammate,
    my teammate and i, our own team, my own team, the two of us, two of us, us two
  partner: >-
    partner, teammate, team mate, mate, tm, buddy, pal, across from me, opposite me, across,
    across the table, opposite, on my team, on our team, partners side, teammates side, tm8, m8,
    tmate, teamie, bro across, my ally, with me on a team, on my side of the team,
    on the same team as me, in my team, across from you, other half, wingman, ally player,
    playing with me, plays with me, on my side of the table, teamed with me, paired with me, m8s,
    tms, homie, homey, compadre, amigo, comrade, cohort, duo partner, p2, my duo,
    buddy across the table, partner across the table, teammate across the table,
    guy across the table, guy across from me
  left: >-
    left, lefty, left hand opponent, left hand player, left side, lho, guy on my left,
    guy on the left, guy to my left, left guy, one on the left, one on my left, dude on my left,
    left one
  right: >-
    right, righty, right hand opponent, right hand player, right side, rho, guy on my right,
    guy on the right, guy to my right, right guy, one on the right, one on my right,
    dude on my right, right one
  opponent: >-
    opponent, opp, oppo, op, enemy, foe, rival, neighbour, neighbor, defender, one of them, villain,
    oppenent, adversary, foes, opponents side, on the other team, against us
  opponents: >-
    opponents, opps, enemies, other team, enemy team, opposing team, their team, other side,
    their side, defenders, defending team, other guys team, opponents team, the two of them,
    those two, the pair of them
  they: they, them, theyre, theyll, em
  he: he, she, him, that player, that opponent, his side, her side
  someone: someone, somebody, anyone, anybody, player, person, people, ppl, folks
  everyone: >-
    everyone, everybody, all players, all of us, each of us, per player, per person,
    the three of us, the three of them, the other three, the rest of us, everyone else, both teams,
    both sides
  nobody: nobody, no one, noone, neither, neither of them, neither opponent, none of them, neither of us
  north: north
  east: east
  south: south
  west: west
  taker: >-
    whoever took it, whoever takes it, whoever stole it, whoever steals it, the person who took it,
    the player who took it, the one who took it, the person who stole it, the player who stole it,
    the one who stole it, thief, stealer, mindbugger, new owner, new controller,
    whoever mindbugged it, whoever mindbugs it, the player who mindbugged it,
    the person who mindbugged it
  giver: >-
    original owner, old owner, first owner, original player, whoever played it,
    the player who played it, the person who played it, the player who got mindbugged,
    the person who got mindbugged, the mindbugged player, the one who got mindbugged,
    the player whose card was taken
  team: a team, each team, the team, team, our team, my team, your team, per team
side:  # also says whose the creature before it is
  left: on my left, to my left, on the left, to the left, on your left, to your left, left of me
  right: >-
    on my right, to my right, on the right, to the right, on your right, to your right,
    right of me
owner:
  me: my, mine, your, ur, yours
  we: our, ours
  they: their, theirs
  he: his, her, hers
  it: its
  own: own
  allied: allied, ally, allies, friendly
  opponents: opposing
pronoun:
  it: it, that one, this one, this guy
  itself: itself, himself, herself, themselves
  other: each other, one another
article:
  a: a, an, any, some, a single, single, just any, new, either
  the: the, this, that, those, these
quantifier:
  both: both, both of, both of the, either of
  each: each, every, all, all of, each of, whole, apiece, entire
  other: other, another, different, else, extra, additional, more, older
  same: same
  "no": >-
    no, zero, out of, run out of, ran out of, runs out of, none, empty, no more, without, ran out,
    runs out, run out, ran dry, runs dry, all out of, nor
  specific: specific, particular, certain, a specific, a particular
number:
  1: one
  2: two, a couple, couple of, a couple of, a pair of
  3: three, a few, several, a bunch of, bunch of, lots of, a lot of, multiple, many
  4: four
  5: five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
bonus:
  "+1": plus one
  "+2": plus two
  "+3": plus three
  "+4": plus four
  "+5": plus five
  "+6": plus six
  "+8": plus eight
bound:
  least: or more, or higher, or above, or greater, and up, at least, or bigger
  most: or less, or lower, or below, or fewer, and under, at most, up to
  above: more than, over, above, higher than, past, beyond, greater than
  below: less than, fewer than, under, below, lower than, fewer, less
keyword:
  frenzy: frenzy, frenzied
  hunter: hunter
  poisonous: poisonous, poison, venom, venomous, toxic, poisoner
  sneaky: sneaky, sneak, stealth, stealthy
  tough: tough, toughness
  fast: fast, haste, hasty
trait:
  exhausted: exhausted, tapped, damaged, wounded, sideways, turned sideways, flipped, rotated, hurt
  fresh: >-
    fresh, untapped, unexhausted, undamaged, healthy, full health, un exhausted, un tapped,
    non exhausted, not yet exhausted, never been hit, hasnt taken a hit, hasnt been hit,
    hasnt taken a hit yet, untouched, unhurt, unharmed
  small: small, little, tiny, weak, low power, weenie, low
  big: big, large, huge, strong, high power, fat, giant, beefy, heavy
  weakest: weakest, smallest, lowest, lowest power, weaker, smaller, lower power, less power, lower
  strongest: >-
    strongest, biggest, highest, highest power, stronger, bigger, higher power, more power, higher,
    largest
  equal: equal, equal power, same power, same strength, tied, equally strong, same size
  plain: normal, regular, vanilla, ordinary, plain, basic, no keywords, without keywords, keywordless
  boosted: boosted
noun:
  creature: >-
    creature, guy, dude, monster, minion, unit, critter, thing, stuff, body, bodies, something,
    anything, ones, target of choice, beast, fella, board, mob, dudes, chump blocker, lad, bloke,
    boi, beater, idiot, fatty, things, dork, chonker, chonk, minions, critters, permanent, boy,
    boys, victim, prey, friends, headcount, whatever
  attacker: attacker
  blocker: blocker
  card: card
  mindbug: mindbug card, mindbug token, bugs left
  life: >-
    life, lives, hp, health, life point, hit point, life total, life pool, heart, lifepoint,
    point of life, health pool, life counter, lp, hit points, hearts, score, health counter
  damage: damage, dmg, point of damage
  power: power, strength, pow, pwr, str, attack power, stats, power level
  bonus: bonus, buff, pump, aura, power bonus, power boost, extra power, penalty, debuff
  keyword: keyword
  hand: hand, hand size, handsize
  deck: deck, draw pile, library, draw deck, personal deck, deck size
  pile: >-
    discard pile, graveyard, pile, gy, yard, bin, discard stack, grave yard, graveyards,
    discards pile, discard heap, heap
  table: >-
    table, play area, field, battlefield, area, in play, on the table, on the board, on board,
    on the field, into play, on table, out on the table
  turn: turn, round, move
  game: game, match
  effect: >-
    effect, ability, text, abilities, passive, ongoing effect, static effect, power effect,
    triggers order, ongoing, static, static ability, ongoing ability, lord effect, special,
    special ability, rules text, card text, drawback, downside, constant effect, continuous effect
  play_effect: >-
    play effect, play ability, play trigger, etb, on play, on play effect, enter effect,
    when played effect, battlecry, etb effect, on play ability, etb trigger
  attack_effect: >-
    attack effect, attack ability, attack trigger, on attack effect, on attack ability,
    swing trigger, swing effect, when attacks effect, on swing
  destroy_effect: >-
    defeated effect, defeat effect, death effect, death trigger, defeated ability, death ability,
    defeated trigger, defeat trigger, deathrattle, on death effect, dies effect, defeat ability,
    dies trigger, death rattle, last gasp, on death, on defeat, when defeated effect, death effects,
    defeated triggers
  action: action, action ability, action effect, activated ability
  boost: boost card, boosts
  token: token, octonite, counter, octonite token, harvest token, harvest counter
  harvest: harvest
  order: order, turn order, sequence, priority, direction, way, way around, steps
  seat: seat, seating, sit, set up, setup, chair, chairs, seated, be seated
  stage: stage, form, version
  box: >-
    box, base game, base set, copy of the game, set, base box, core set, core box, starter box,
    copy of the base game, copies of the base game, copies of the game, first contact box
verb:
  play: >-
    play, drop, slam, cast, summon, put down, lay down, lay, laid, put out, throw down, threw down,
    deploy, plop, plop down, slap down, slam down, plonk, plonk down, bring out, brought out, jam,
    run out a, comes down, came down, comes into play, enters play, enter, lead with, open with,
    put into play, whip out, throw out, slap, place, hardcast, toss out, throws out, plunk,
    plunk down, chuck down, chucks down, puts down, dump out, roll out, send out, sends out, land a,
    flop, run out my, lays out, set down, stick down, bung down, pop down, whack down, topdeck, rip,
    windmill, windmill slam, curve into, curve out with, hard cast, run out with, field a, table a,
    tap out for, slap out, yeet out, stick out, fire out, bring in, bring down, lead on,
    lead off with, follow up with, put in, throw in, plays down, rock out, unleash, spawn,
    chuck out, bust out, break out, come in, come into play, hit the table, hit the board,
    enter the battlefield, tables, tabled, down comes, out comes, risk
  revive: >-
    replay, revive, resurrect, reanimate, bring back, brought back, recur, come back, came back,
    dig up, get back, play back, raise, recycle, dug up, dig back up, pull out, pulls out,
    pulled out, fish back, grave rob
  attack: >-
    attack, swing, swung, swing in, come at, came at, charge, rush, send, sent, send in, bash,
    smash, go face, strike, atk, go at, goes at, punch, smack, bonk, whack, sic, ram, yeet, launch,
    charge in, rush in, poke, comes over, attk, swings in, run in, crash in, barrel in, charges at,
    go for face, swing out, turn sideways with, beat down, beat in, bash in, crack in, crack back,
    get in with, go in with, hit face, smack face, smash face, face tank, alpha, push in,
    declare an attack, declare attack, storm in, slam in, slam into, send it, throw at, lunge,
    assault, pounce, race in, roll in, sneak in, come through, truck in, ship it, going in with,
    going in, barge in, barge, swoop in, swoop, dive in, wade in, steam in, march in, plow in,
    thunder in, stomp in, come swinging, incoming, run at, runs at, ran at, running at, fly at,
    flies at, is coming, is coming at, sneaks in to attack, sneak in to attack, turn on us,
    shoots with, shoot with, poke with, in goes, walk in, walks in
  hit: hit
  block: >-
    block, chump, chump block, chumpblock, defend, intercept, step in, jump in, in front,
    in the way, in front of, get in the way, cover, soak, wall, blk, body block, tank,
    stand in front, stands in front, get in front, gets in front, blocs, bodyblock, stop the attack,
    declare blocks, declare a block, declare blockers, declare a blocker, assign a blocker,
    assign blocks, roadblock, wall off, wall up, stonewall, gum up, fog, absorb, step up,
    stand in the way, guard, parry, head off, throw under the bus, speed bump, get in its way,
    under the bus, meets it, meet it, stand in its way
  hunt: >-
    hunt, hunt down, go after, goes after, went after, drag, pull in, pick the blocker,
    choose the blocker, choose who blocks, pick who blocks, single out, singles out
  mindbug: >-
    mindbug, mind bug, mb, mbs, mbed, mbd, bug, bugged, mindbugged, mindbugging, mindbuged,
    mindbugd, mind bugged, mind bugging, mind bugs, mindbugs, mindbg, snap mindbug, insta mindbug,
    insta bug, snap bug, mindbugz, mbing, mindjack, brainjack, get offered, be offered, offered,
    call mindbug, calls mindbug, called mindbug, get the mindbug option, gets the mindbug option,
    mindbug decision, mindbug chance, mindbug offer, mindbug window
  use: >-
    use, activate, burn, pop off, borrow, throw, threw, put, stick, burned, burnt, blow a, blew a,
    crack, fire up, waste, perform, do the action, respond with, react with, answer with, respond,
    flip a, popping an, popping the
  pass: >-
    pass, skip, decline, do nothing, does nothing, let it go, lets it go, let it slide, let through,
    sit out, pass on, lets it resolve, eat it, eats it, lets it pass, let it pass, let it happen,
    waves it through, let it resolve, says no, say no, shrugs, hold off, holds off, wave it through,
    waves through, waved it through, wave through, refuse, refuses, says no thanks, say no thanks,
    said no, no thanks, says no block, say no block, let it by, lets it by
  choose: >-
    choose, chose, chosen, pick, target, select, decide, name, aim, point, go for, answers, pick on,
    point at, make up their minds, make up his mind, make up her mind, make up my mind
  fight: >-
    fight, fought, vs, versus, v, clash, battle, combat, meet, run into, runs into, face off, duel,
    goes up against, up against, run into each other, run into one another, bump into
  tie: tie, trade, mirror match
  act: >-
    go again, goes again, went again, another turn, extra turn, another action, another go,
    act again, extra action, new turn, second action, second turn, move again, take another turn,
    get another turn, gets another turn, get another action, get an extra turn, take another action,
    get another go, have another go, gets another action, takes another turn
  go: >-
    go, goes, went, end up, ends up, land, act, go in, goes in, went in, come over, come across,
    move over, move to, head to, wind up, arrive, come, come to, return to, transfer, transfer to,
    pass over, comes, came
  defeat: >-
    defeat, kill, destroy, wipe, blow up, blew up, nuke, take out, took out, remove, snipe, zap,
    eat, murder, wipe out, kill off, pop, finish off, shoot, slay, blast, take down, get rid of,
    sacrifice, sac, clear, stomp, off one, one shot, explode on, knock out, squash, crush, run over,
    fry, melt, toast it, roast, gobble, chomp, devour, bite, squish, delete, smoke, wreck,
    obliterate, annihilate, execute, kills off, pick off, ice, merc, assassinate, eliminate a,
    board wipe, sweep, mow down, flatten, gun down, zapped, ko, bomb, trample over, take with it,
    takes with it, off a, waste a, gank a, frag, nail, clap, dunk on, munch, spot remove, wrath,
    gib, shred, whack a, axe, bin a, drop kick, beat up, stab, shank, skewer, trample on, burn down,
    poison to death, knife, behead, squeeze, drown, clear out, send to the discard,
    sends to the discard, blow something up, get its kill, gets its kill, get her kill,
    get his kill, get the kill, get the free kill
  beat: beat, win against, win over, overpower, wins against, beaten
  die: >-
    die, dies, died, dying, dead, death, perish, blows up, explode, croak, bite it, bites it,
    go down, goes down, went down, toast, gone, bite the dust, bites the dust, popped, pops,
    go boom, goes boom, went boom, blew, blown up, get wrecked, kick the bucket, kicks the bucket,
    fall, fell, dying off, eat it hard, kick it, snuff it, get got, bought it, expire, go bye bye,
    hit the bin, hits the yard, go to the yard, get hurt, suffer, be lost, leaves play, leave play,
    broke, breaks, burst, bursts, shattered, smashed to bits, hit the discard, hits the discard,
    hit the discard pile
  survive: >-
    survive, live, alive, safe, stay alive, spared, immune, live through, make it, stick around,
    stays alive, tank it, shrug off, walk away, hold up against, withstand, endure, stay in play,
    stay on the table, stay on the board, live on, pull through, left standing, walk away alive,
    walks away alive
  save: save, protect
  exhaust: exhaust, tap
  refresh: >-
    untap, refresh, recover, reset, unexhaust, ready, heal up, stand back up, straighten,
    get un exhausted, get unexhausted, get untapped, heal back up, heal back, stand up again,
    turn back, stop being exhausted, stops being exhausted
  take: >-
    steal, stole, stolen, take, took, taken, nick, yoink, grab, snatch, nab, swipe, snag, pinch,
    jack, yank, pull, fetch, poach, hijack, snipe away, snap, snap up, scoop, scoop up, dig, dig in,
    dig into, loot, raid, lift, claim, capture, kidnap, thieve, gank, scavenge, fish out, get into,
    reach into, ask for, ask, help myself to, help himself to, help herself to, rob, dug, rummage,
    rummaging, rummage in, go rummaging in, pick through, nabs, lure, lure away
  control: >-
    take control, took control, gain control, take over, mind control, get control, take control of,
    took control of, gain control of, get control of
  discard: >-
    discard, ditch, dump, pitch, toss, throw away, mill, chuck away, bins, binned, had to bin,
    to bin
  draw: draw, drew, drawn, refill, redraw, draw up, draw back up, top up, replenish, pick up
  lose: lose, lost, losing, pay, paid, loss, go down by, drop by, come off, tick down, count down
  cost: cost, deal, dealt, drain, ping, take away, take off, knock off, inflict, sting, stings
  get: get, got to keep, gain, receive, benefit, gotten, inherit, acquire
  give: give, gave, given, grant, add, provide, hand over, lend, pass to
  buff: >-
    buffs, buffed, pumps, pumped, strengthen, help, weaken, debuffs, shrink, shrinks, nerf, nerfs,
    anthem, anthems, power up, beef up
  boost: boost, tuck
  evolve: >-
    evolve, evolution, level up, transform, upgrade, evo, turn into, turns into, change into,
    morph, grow into
  copy: copy, copies, copied, mimic from
  return: return, bounce, send back, put back, go back, goes back
  swap: swap, exchange, switch
  trigger: >-
    trigger, work, go off, goes off, went off, fire, proc, resolve, activates, kick in, active,
    fire off, take effect, function, do anything, do its thing, activated, go through, pop off with,
    come online, turn on, switch on, apply here, be active, happen still, take place, occur, repeat,
    retrigger, re trigger, redo
  affect: >-
    affect, apply, touch, reach, impact, include, work on, work against, work for, work with,
    care about, care, punish
  count: >-
    count, considered, count as, count toward, count towards, treated as, matter, see, look at,
    compare, factor in, contribute, qualify, qualifies as, consider, compare with, compare to,
    compare against, including, check, checks, measure, measure against, tally
  win: win, won, winner, victory, take the game, takes the game, took the game
  have: >-
    have, has, had, having, got, hold, held, control, owns, there is, there are, theres, sitting on,
    running, rocking, brought, end up with, ends up with
  keep: >-
    keep, kept, stay, remain, retain, carry over, continue, carry on, play on, keep playing,
    keep going, track, hang on to, hangs on to, hold on to, holds on to, hold onto, hang onto
  be: >-
    is, are, am, was, were, be, been, being, become, became, r, sits, sitting, lies, lying, belong,
    go up to, goes up to, go down to, goes down to, sit at, sits at, clock in at, add up to,
    adds up to, come out at, comes out at, total up to
  stop: >-
    stop, prevent, shut down, shut off, cancel, negate, forbid, turn off, disable, deny, counter it,
    lock, nullify, restrict, bar, ban, lock out, silence, shuts down, hose, blank, brick,
    switch off, neutralize, neutralise, suppress, block off, mute, shut out, stifle, interfere with,
    keep me from, mess with, mess up, screw up, ruin, spoil
  bypass: ignore, bypass, override, get around, get past, overrule, get through
  cause: make, made, force, cause, require
  let: let, allow, enable, permit
  happen: >-
    happen, happens next, result, outcome, go on, the deal, interact, interaction, shake out,
    play out, pan out, turn out
  mean: >-
    mean, meaning, explain, definition, define, rule, tell me about, describe, ruling, remind me,
    walk me through, run me through, break down, summarize, summarise, refer to, stand for,
    the point of, point of, remind us, remind, official wording on, the wording on, wording of,
    talk me through, walk us through, talk us through, lay out, explained, buys you, buy you,
    talking about
  shuffle: reshuffle, shuffle, shuffle back
  stack: stack, add up, cumulative
  gain_life: heal, lifegain
  end: end, finish
  grumble: >-
    suck, is bad, is trash, is terrible, is awful, is garbage, dont want, dont like, dont wanna,
    dont feel like, doesnt want, hate, argue, disagree, arguing, dispute, settle, debate,
    fight about it, argument, fighting about, arguing about, disagreement, squabble, bicker, agree,
    is junk, is crap, is rubbish, is useless, is dead weight, stink, is shit, is ass, keep arguing,
    keep fighting, cant agree, dont like the look of, dont fancy
  out: eliminated, knocked out, out of the game, kicked out, dropped out, drops out, drop out
  differ: difference, difference between, differ, different from, distinguish
  spend: >-
    spend, spent, used up, use up, expend, consume, gone for good, single use, one time use, one use
  change: change, changes, changed
  split: split, divide, spread
modal:
  can: >-
    can, could, may, able to, allowed to, allowed, possible to, possible, legal to, legal, ok to,
    okay to, get to, gets to, permitted to, is it possible, is it legal, is it ok, is it okay,
    is it allowed, free to, cud, get a chance to, gets a chance to, have the option to,
    get a shot at, gets a shot at, get a crack at, get a go at, get a chance at, get a turn to,
    get the chance to, gets the chance to, get the option to, have a chance to, has a chance to,
    eligible to, permitted, entitled to, have the right to, get a say on, gets a say on,
    get a say in, gets a say in, get a chance, gets a chance
  must: >-
    must, have to, has to, had to, need to, needs to, gotta, got to, forced to, required to,
    obliged to, mandatory, compulsory, supposed to, hafta, required, forced, obligated to, meant to
  optional: optional
  will: do, does, did, will, would, gonna, going to, shall, wud, doing
wh:
  who: who, whom, which player, which opponent, which team, which one, which of us, which of them
  whose: whose
  which: which
  what: what, wat, wut, wtf, wth, whatd
  amount: how many, how much, how high, number of, amount of, the number of
  why: why, how come
  how: how
  when: at what point, how long, how often
  where: where
role:
  with: with, w, using, via, through, thanks to, because of, due to, thru, wit, wth
  by: by
  from: from, off, off of, out from
  to: to, into, onto, at, toward, towards, down to, back to
  in: in, inside, during, underneath, within
  "on": "on"
  for: for, on behalf of
  of: of
  against: against
  as: as, like
  than: than
mark:
  not: not, never, no longer, non, refuse to, refuses to, declines to, fail to
  again: >-
    again, second time, a second time, the second time, 2nd time, once more, one more time, second,
    2nd, on the second, for the second, the second one, number two, attack number two, swing two,
    attack two
  twice: >-
    twice, two times, 2 times, double, 2x, both times, both attacks, in a row, twice in a row,
    either time, back to back
  thrice: three times, 3 times, third time, a third time, thrice, third, 3rd
  times: times
  first: >-
    first, 1st, first dibs, dibs, first chance, first shot, the first time, first time,
    first dibs on, dibs on, first shot at, first crack at, first chance to, first refusal on
  next: next, after me, next to, beside, adjacent to, side by side, next to each other
  only: only, just one, solely
  alone: >-
    alone, by itself, on its own, solo, nothing else, no one else, nobody else, by himself,
    and nothing else, all alone, thats it, only one, and thats it, lonely, lone, by themselves,
    on their own, by myself, all by himself, all by itself, all by herself, by herself
  instead: instead, in its place, in my place, instead of me, instead of him, instead of it
  back: back
  start: >-
    start, starting, starts, begin, beginning, initial, at the start, to start, start with,
    starts with, begin with, opening, at setup, start of the game, at the start of the game,
    at the beginning, dealt out, start the game with, start at, start on, we started on,
    we started with, started with
  limit: max, maximum, cap, capped, limit, upper limit
  shared: share, shared, shares, sharing, common, pooled, joint, combined
  separate: separate, separately, individual, individually
  now: >-
    same turn, the same turn, in the same turn, on the same turn, this turn, right away,
    immediately, straight away, in one turn, per turn, a turn, at once, at the same time, together,
    simultaneously, instantly, in a turn, in a single turn, on the spot, the turn it is played,
    the turn its played, the turn i play it, the turn you play it, the turn it comes in,
    the turn it enters, the turn it comes down, straight off, right off the bat, off the bat,
    on the turn it is played, on the turn i play it, that turn, that same turn, in that turn,
    in the same go, in one go, same go, same time
  earlier: >-
    earlier, last turn, previously, a while ago, last round, last time, before that, this round,
    on my last turn, on my turn already, since last round, since last turn, turns ago, a turn ago,
    on an earlier turn, on a previous turn, on my previous turn, for two turns, for a while,
    for ages, for a few turns, for several turns, for 2 turns, for three turns, all game,
    last attack
  later: >-
    next turn, later, on my next turn, my next turn, next round, next time, at end of turn,
    at the end of turn, at the end of the turn, at the end of my turn, end of turn, between turns,
    after a turn
  duel: 1v1, 1 v 1, 1 on 1, two player, 2 player, one on one, 1vs1
  unblocked: >-
    unblocked, goes unblocked, no block, no blocks, gets through unblocked, connects,
    goes through unblocked, it gets through, it goes through, it connects, no blockers,
    goes face unblocked, gets there, gets in there, hits face, no one blocks it, with no block,
    without a block, without being blocked
  fighting: in a fight, in combat, in the fight, in battle, by fighting
  jointly: team up, gang up, team up to, gang up to, gang up and, team up and, ganging up
  enough: enough
  each_turn: each turn, every turn, each round, every round, each of my turns
  across: across from each other, opposite each other, across from one another, facing each other
  unworded: >-
    without may, with no may, without a may, without the word may, that doesnt say may,
    if it doesnt say may
  last: last, last of all
  okay: ok, okay, fine, alright
  behind: in their favour, in their favor
  ahead: in our favour, in our favor
  always: always
  too: too, also, as well
  wish: wants to
  total: in total, total, altogether, between us, between them
  loose: up, down, besides, in response, in return, at any point, at any time, face down
  lasting: permanently, forever, for good, for the rest of the game, for the whole game
link:
  and: and, n, plus, also has, along with
  but: but, though, although, however, whereas, meanwhile
  then: then, and then, after that, afterwards, so then
  if: >-
    if, even if, once, while, since, because, cause of, cuz, bc, assuming, suppose, say that,
    lets say, whenever, as long as, even though, given that, in case, provided, even when, now that,
    as soon as, the moment, the second that, every time, each time, any time, anytime, when ever,
    so long as, seeing as, coz, cos, bcs, imagine, say, what about if, even tho
  when: when
  after: after
  before: before, until, ahead of
  or: or, or just, or only
  unless: unless, except, as well as, not just, not only
  says: >-
    says, said, claims, thinks, insists, reckons, argues, swears, is saying, told me, think,
    thought, claim, believes, keeps saying, tells me, is telling me, heard, is claiming,
    youre saying, you are saying, you mean, saying, telling me, are you telling me, reckon,
    is convinced, is sure, is adamant, maintains, read that, was told, insist, swear,
    does that mean, does this mean, that means
  confirm: >-
    is he right, is she right, is that right, am i right, are they right, is it true, is that true,
    correct, true, is that correct, is he correct, is she correct, is this right, is that so,
    is it true that, true or false, is this true, yes or no, yeah, legit, is that legit,
    is it correct that, am i correct, is that how it works, is that the case, confirm, yea, innit,
    amirite, no cap, eh, is that a thing, is this a thing, i take it that
  dispute: whos right, who is right, which is it, is he wrong, is she wrong, am i wrong
  allowed: >-
    is that allowed, is that legal, is that ok, is that okay, can he do that, can she do that,
    can i do that, can they do that, is this legal, is this allowed, is that permitted,
    is that a legal play, is that a legal move, is that a legal block, is the block legal,
    is that block legal, is that fine, is that possible, does that work, is that a valid block
  relative: thats, that is, that was, which is, that has been, which was
  instead: rather than, instead of
  ask: question mark
  comma: comma
  stop: period, full stop
# A spelling that stands for several concepts.
compound:
  player.me verb.have: ive, youve, i got, ive got
  player.we verb.have: weve, weve got
  player.they verb.have: theyve, theyve got
  verb.have: has got, have got, still got
  wh.what verb.be: whats
  wh.who verb.be: whos
  wh.how verb.be: hows
  wh.where verb.be: wheres
  wh.amount noun.power: >-
    how big, how strong, how powerful, what power, how large, how huge, what number, how beefy,
    how high a power, power check, how hard
  wh.what verb.happen: what now, now what, then what, what then, what about, what next, what gives
  mark.not modal.can: cant, can not, cannot, couldnt, unable to, illegal to, forbidden to
  modal.will mark.not: dont, doesnt, didnt, wont, wouldnt, doesn t
  verb.be mark.not: isnt, arent, wasnt, werent, aint
  verb.have mark.not: havent, hasnt, havent got, hasnt got
  link.and player.nobody verb.mindbug: >-
    no steal, unmindbugged, no mindbugs used, no mindbug used, it resolves, it sticks, uncontested,
    unstolen, unbugged, no mindbugs from anyone, no mindbug from anyone
  player.everyone verb.pass: all pass, both pass, they both pass, they all pass
  quantifier.other noun.creature: others, other ones, something else, anything else, another one
  quantifier.no noun.creature: >-
    nothing, empty board, nothing out, nothing in play, no board, zip, zilch, nada
  quantifier.each noun.creature: everything
  quantifier.no noun.hand: hellbent, empty handed, no cards in hand
  number.1 noun.life: last life, last life point, final life, last hp
  mark.only noun.creature: last creature
  noun.game verb.end: >-
    game over, game ends, game end, game is over, is the game over, is that game, is it game,
    is that gg, is it over, is that the game
  modal.can verb.attack mark.now: summoning sickness
  modal.must verb.block: forced to block
  verb.cause verb.block: force a block, force the block
  verb.die mark.fighting: >-
    lose a fight, loses a fight, lost a fight, lost the fight, lost its fight, loses its fight,
    lose the fight, loses the fight
  verb.have quantifier.no noun.card quantifier.no noun.creature: >-
    cant do anything, cannot do anything, cant act, cannot act, cant take an action,
    cannot take an action, have no moves, has no moves, have nothing to do, has nothing to do,
    have no legal move, has no legal move, cant make a move, cant move, cant take a turn,
    have nothing left, has nothing left, has no legal action, have no legal action
  mark.next player.left: clockwise
  mark.next player.right: counterclockwise, counter clockwise, anticlockwise
  modal.will verb.have: is there, are there
  modal.can mark.passive verb.choose role.by: >-
    a legal target for, a valid target for, legal target for, valid target for, fair game for,
    a target for, in range of, within range of, in reach of, within reach of
  link.comma modal.whether: whether, about whether, over whether, on whether, as to whether
  player.we verb.win: lethal, for lethal, is lethal, gg ez
  verb.use noun.action: >-
    pop the action, pop an action, pop its action, crack the action, fire the action
  wh.what verb.happen link.if: what if, what about when
  owner.he side.left: on his left, on her left, to his left, to her left
  owner.he side.right: on his right, on her right, to his right, to her right
  verb.attack role.with: come in with, comes in with, came in with, coming in with
  wh.what modal.can player.me verb.use: >-
    what are my options, what options do i have, what are the options, what can i do,
    what can you do, what am i allowed to do, what actions can i take
  verb.cause player.me verb.have: leave me with, leaves me with, put me at, puts me at, bring me to
  modal.can mark.passive verb.mindbug: >-
    open to mindbugs, open to a mindbug, mindbuggable, stealable, up for grabs
  verb.pass noun.attack: >-
    take the hit, takes the hit, took the hit, take the damage, eat the damage, take it to the face,
    takes it to the face, take the life loss, let it through, lets it through, let it thru,
    lets it thru, eat the hit, eats the hit, ate the hit
  quantifier.no verb.fight: >-
    outside of a fight, outside a fight, outside of combat, outside combat, outside of fights
  verb.have bound.above: go over, go above, go past, go beyond, exceed
  owner.me noun.turn: my go, my move
  verb.pass noun.turn: sit this turn out, sit this one out, sit the turn out, sit a turn out
  wh.how noun.seat: how do we deal, how to deal, how do you deal, what do we deal
  modal.can mark.passive verb.block: blockable
  modal.can mark.passive verb.hunt: huntable
  quantifier.other noun.card: >-
    replacement card, replacement one, replacement, extras, the extras, the excess, the surplus
  player.he verb.be: hes, shes
  mark.only noun.card: last card, final card
  modal.can verb.choose: get to say, gets to say
  mark.limit wh.amount: up to how many
  verb.be quantifier.no: is gone, has run dry, run dry, is dry
  link.when verb.block: on defence, on defense
  wh.what verb.be noun.power: whats his number, whats its number, whats her number
  modal.will player.right: does right now, will right now
  modal.can player.right: can right now, may right now
out: out
filler: >-
  so, wait, um, uh, lol, lmao, bro, man, well, just, really, actually, even, still, already, anyway,
  anyways, ever, now, right now, currently, atm, rn, at the moment, here, there, quick one, quick q,
  in teams, in team mode, team mode, in team play, team play, in mindbug, 2 v 2, 2 vs 2,
  with 4 players, in a 4 player game, 4 player, in a team game, or not, or no, or what, or nah,
  exactly, basically, technically, literally, honestly, again please, at all, overall, anymore,
  any more, yet, try to, tries to, tried to, trying to, want to, wanted to, wanna, decide to,
  decides to, decided to, choose to, chooses to, chose to, going for, go ahead and, normally,
  usually, automatically, simply, straight, finally, suddenly, damn, freaking, fucking, bloody,
  annoying, precious, poor, good, nice, old, ugh, omg, hmm, huh, yo, btw, to check, i guess,
  for real, for sure, then again, at this point, remaining, left over, leftover, unused, current,
  final, effective, actual, on purpose, deliberately, voluntarily, if i want, if i want to,
  if he wants, if they want, somehow, away, around, in general, generally, very, pretty, super,
  kind of, kinda, for fun, guys question, in the end, ends with, end with, i wonder, tell me,
  do you know, as usual, as normal, like normal, happily, sitting there, hanging out, lying around,
  worth of, per, the hell, the heck, to stall, about, to waste a turn, to buy time, asked, asked to,
  gets asked to, is asked to, anyone know, does anyone know, real quick, quick, tho, lmk, idk, ngl,
  tbh, imo, fr, rly, bruh, right then, kindly, can you tell me, could you tell me, i was wondering,
  i want to know, id like to know, i need to know, please tell me, you know, i mean, uhh, umm, er,
  oh, ah, hang on, hold on, hold up, one more thing, by the way, after all, in that case,
  in this case, regardless, either way, at least once, presumably, obviously, apparently, surely,
  truly, fully, completely, entirely, freely, legally, officially, according to the rules,
  by the rules, in the rules, properly, of course, as a result, next to it, lil, mighty, trusty,
  lovely, shiny, beloved, settle it, all good, be the one to, be the one who,
  for the first time ever, one of those, like a, kind of like, sort of, more or less, essentially,
  effectively, genuinely, seriously, definitely, certainly, probably, possibly, potentially, maybe,
  perhaps, theoretically, in theory, purely, merely, specifically, precisely, actively, willingly,
  intentionally, successfully, eventually, ultimately, originally, initially, previously mentioned,
  recently, just now, basically just, right there, over there, over here, on earth, in the world,
  for the record, for reference, for example, for instance, or something, or anything, or whatever,
  and stuff, and so on, etc, personal, individual players, fellow, dear, cute, cool, awesome,
  sweet little, nasty, pesky, scary, evil, crappy, lousy, dang, darn, goddamn, friggin, frickin,
  fkn, effing, wtf is going on, yes, yep, yup, nope, nah, sure, right so, ok so, okay so, all right,
  now then, and yet, anyhow, otherwise, therefore, thus, hence, indeed, in fact, as far as i know,
  afaik, iirc, i believe, i assume, i suppose, i figure, i feel like, it seems, seems like,
  looks like, it looks like, manage to, managed to, manages to, attempt to, attempts to,
  attempted to, plan to, planning to, plans to, about to, would like to, opt to, opts to, opted to,
  elect to, proceed to, proceeds to, go on to, goes on to, goes and, go and, went and, happen to,
  happens to, happened to, in this game, in the game, in this mode, in 2v2 mode, in the team game,
  in a 2v2 game, in the 2v2, 2v2 mode, two versus two, two on two, 2 on 2, two v two, in doubles,
  with four players, in a four player game, at some point, no matter what, in any way, in any case,
  all the same, even so, for now, so far, by now, as it is, as is, same as usual, the usual way,
  the normal way, in the usual way, out loud, face up, brand, freshly, newly, try, tries, tried,
  trying, insta, instantly snap, gg, lmfao, rofl, haha, welp, meh, dang it, rip me, sadly,
  unfortunately, luckily, obv, ofc, prob, def, legit just, lowkey, highkey, deadass, straight up,
  flat out, to the face, in the face, for face, to face, at face, at the dome, to the dome,
  priority wise, naked, lone wolf, shouted, yelled, called out, announced, declared, shout, yell,
  announce, declare, anywhere, everywhere, with four people, with 4 people, for 4 players,
  for four players, with four, for four, with 4 of us, with four of us, involved, counts of,
  condition, conditions, in simple words, in plain english, in simple terms, simply put, briefly,
  fruit, exact, power wise, out there, of being, on the strength of being, in the office, rather,
  would rather, checked, any old, hehe, lolz, yay, oops, whoops, phew, yikes, wow, nice one, hooray,
  alas, bam, boom baby, of my choice, of your choice, of his choice, of their choice, timing,
  in the team format, at a four player table, at a 4 player table, in a team match,
  in the team event, match point, step by step, waiting, on top, at all costs, absolutely, upright,
  chance, this time, no buffs, no buffs anywhere, no bonuses, ready to block, this mode, the mode,
  the one to, in line, home, at home, standing, staying home, perfectly, quite, useless, terrible,
  awful, cheap, poor little, forward, up front, for myself, for ourselves, for himself, for herself,
  all over, in one sweep, even legal, exact point, at a table of four, when four are playing,
  when theres four of us, when there are four of us, with two opponents, the four of us, hanging,
  for a moment, like anything else, like any other creature, like any other, like everything else,
  useful, harmless, worthless, spare, lone little, big old, plain old, unluckily, happily ever,
  at best, that many, shows, showing, a head, per head, automatic, on entry, unspent,
  on top of that, with four of us playing, with 4 at the table, with four at the table,
  for the four of us, between four people, between the four of us, in this format
# Fillers too, but a remark that has one and no word of the game is left out whole.
aside: >-
  sorry, hi, hello, hey, thanks, thank you, thx, please, pls, plz, question, questions,
  quick question, dumb question, stupid question, noob question, serious question, rules question,
  dumb, stupid, silly, noob, newbie, beginner, beginners, confused, confusing, unsure, not sure,
  wondering, curious, forgot, forget, remember, understand, apologies, excuse me, good evening,
  good morning, good afternoon, help us, help me, help please, need help, ref, referee, judge,
  tonight, today, yesterday, last night, 2v2, in 2v2, new to this, new here, learning, rulebook,
  settle this, cheers, clarify, to be clear, just checking, double check, double checking, obvious,
  bother, situation, scenario, hypothetical, hypothetically, bet, wager, debate this, do the math,
  do the math for me, do the maths, quick check, sanity check, rules check, just to confirm,
  to confirm, settle an argument
# No rule speaks of these.
foreign: >-
  should, best, worst, better, worth, strategy, strategies, tip, advice, recommend, tier, meta,
  optimal, good idea, smart, overpowered, broken, favourite, favorite, fun, buy, price, sell, shop,
  store, kickstarter, shipping, sleeve, playmat, expansion, release, reprint, app, online, mobile,
  designer, designed, artist, art, illustrator, tournament, mtg, magic, hearthstone, pokemon,
  yugioh, uno, chess, poker, catan, monopoly, trample, deathtouch, mana, weather, pizza, show, talk,
  communicate, discuss, tell my partner, tell my teammate, signal, table talk, peek, hint, whisper,
  mulligan, take back, undo, timer, kids, age, years old, house rule, solo mode, three players,
  3 players, 5 players, 6 players, five players, six players, cheat, lore, rarity, rare, foil,
  counter to, good against, bluff, goes first in the game, first player, starting player,
  who starts, concede, surrender, how long can, think on, allowed to think, time to think,
  slow play, how long does a game, how long is a game, combo, synergy, deckbuilding, draft, promo,
  errata, missing card, refund, lost a card, missing a card, card is missing, going to win,
  gonna win, a good opening, a good first, a good move, a good play, a good card, a good target,
  a good time, opening move, opening play, cheap to buy, cheapest, turn time limit
# Words of card names that players also use for other things. Alone, none of them means a card.
everyday: >-
  a, agile, alien, alpha, back, baby, barrel of, battle, big, blast, blessed, boot, box, brain,
  buddy, buddies, bug, bugs, bullet, calm, camp, captain, catcher, cave, cheeky, cheery, cloud,
  coach, compost, count, creature, creep, curious, cursed, deep, duel, eater, explosive, eye,
  fighter, fire, five, fly, from, frosty, fruit, future, ghost, ghostly, going, grave, hand, hug,
  hungry, ice, inn, iron, island, killer, killers, king, lady, lone, lord, lovers, machine, master,
  mega, monster, mother, mysterious, neck, one, orange, patrol, pest, police, portal, prime, purple,
  queen, race, rad, radioactive, release, rob, rocket, scout, shakes, shield, short, silver, solar,
  soul, space, spirit, star, steam, steel, strange, suspicious, sweet, taking, teacher, the,
  thunder, train, trash, trick, trio, undead, utility, vanilla, veteran, water, wise, world, jack,
  joe, cole, eric, tan, pack, wheat, office, felix, steve, happy, experience, experimental, range,
  union, figure, peace, gift, driver, pacific, plate, comic, check, globe, grade, des, charter,
  rubber, underlying, charm, roster, reign, majesty, glove, plant, recruitment, shakespeare, resign,
  robbery, header, chick, manipulate, manipulation, iceland, floral, spark, flyer, preach, rabbi,
  charger, slice, orbit, titanic, graph, heater, spike, task, chuckle, beatles, sea, horse, juice,
  spice, chaotic, cosmic, majestic, jeans
nicknames:
  Gorillion: gorilla, gori, gorr, gorilla lion
  Deathweaver: weaver
  Giraffodile: giraffe
  Axolotl Healer: axo
  Hyenix: hyena
  Luchataur: lucha, minotaur
  Kangasaurus Rex: kangaroo, rex, kang, roo
  Infernostrich: ostrich
  Count Draculeech: dracula, leech
  Goreagle Alpha: eagle
  Dr. Orange U. Tan: orangutan, dr orange
  Elephantopus: ele, elephant, phant
  Plated Scorpion: scorp
  Chameleon Sniper: cham, chammy
  Tiger Squirrel: squirel, squirl
  Goblin Werewolf: wolf, gobbo
  Explosive Toad: frog bomb
  Grave Robber: graverobber
  Sharky Crab-Dog-Mummypus: mummy
  Mysterious Mermaid: merm
  Hamster Lion: hamlion
  Octocopter: octo, copter
  Puffermech: puffer
names: >-
  adam, alex, alice, amy, andy, anna, ann, ben, beth, bill, bob, carl, carol, chris, claire, dan,
  dave, david, ed, ella, emily, emma, eric, eve, frank, fred, george, greg, hannah, harry, ian,
  jack, jake, james, jane, jen, jess, jim, joe, john, jon, josh, julia, kate, katie, kevin, kim,
  laura, leo, liam, lisa, liz, lucy, luke, maria, mark, mary, matt, meg, mia, mike, nina, noah,
  olivia, paul, pete, peter, priya, rachel, raj, ryan, sam, sara, sarah, sophie, sue, tim, tina,
  tom, tony, zoe, wife, husband, brother, sister, friend, dad, mom, mum, girlfriend, boyfriend, son,
  daughter, gf, bf, grandson, granddaughter, grandma, grandpa, granny, nan, grandad, uncle, aunt,
  cousin, nephew, niece, roommate, flatmate, colleague, coworker, boss, hubby, fiance, fiancee, kid,
  father, mother in law, stepdad, abby, aaron, alan, alma, andrew, arjun, ava, bella, brian, bruno,
  charlie, chloe, connor, daniel, dean, diana, doug, eli, ellie, ethan, felix, gina, grace, gwen,
  helen, henry, isaac, jason, jenny, jo, karen, lena, lily, luis, marcus, martin, megan, nate, neil,
  nora, oliver, omar, oscar, owen, pablo, paula, penny, phil, rick, rita, rosa, rose, ruby, sean,
  simon, steve, tara, theo, tyler, victor, wendy, yusuf
