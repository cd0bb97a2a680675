# yaml-language-server: $schema=../../../schemas/names.schema.json
# Typed by a fan in the public repository sualak/MindBug, and no printed card was seen. Reviews and
# a shop (teilzeithelden.de, brettspiel-news.de, spielbude.ch) confirm 8 of the 32. A model paired
# them with the English names, by power and meaning.
format: 1
language: de
authority: reported
names:
  # First Contact
  Axolotl Healer: Axolotl-Heilerin
  Bee Bear: Brummbär
  Brain Fly: Hirnfliege
  Chameleon Sniper: Chamäleonschütze
  Compost Dragon: Kompostdrache
  Deathweaver: Todesweberin
  Elephantopus: Elefantopus
  Explosive Toad: Knallfrosch
  Ferret Bomber: Frettchenbomber
  Giraffodile: Giraffodil
  Goblin Werewolf: Goblinwerwolf
  Gorillion: Gorillöwe
  Grave Robber: Grabräuber
  Harpy Mother: Harpyienmutter
  Kangasaurus Rex: Kängusaurus Rex
  Killer Bee: Killerbiene
  Lone Yeti: Einsamer Yeti
  Luchataur: El Tauro
  Mysterious Mermaid: Ködernixe
  Plated Scorpion: Titanoskorp
  Rhino Turtle: Panzernashorn
  Shark Dog: Haihund
  Sharky Crab-Dog-Mummypus: Wilde Chimäre
  Shield Bugs: Schildwanzen
  Snail Hydra: Schneckenhydra
  Snail Thrower: Schneckenschleuder
  Spider Owl: Eulenspinne
  Strange Barrel: Befremdlicher Bottich
  Tiger Squirrel: Tigerhörnchen
  Turbo Bug: Turbokäfer
  Tusked Extorter: Steuereintröter
  Urchin Hurler: Seeigel-Bola
