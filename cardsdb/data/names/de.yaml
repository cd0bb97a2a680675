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
  Bee Bear: {name: Brummbär, also: [Brummbaer]}
  Brain Fly: Hirnfliege
  Chameleon Sniper: {name: Chamäleonschütze, also: [Chamaeleonschuetze]}
  Compost Dragon: Kompostdrache
  Deathweaver: Todesweberin
  Elephantopus: Elefantopus
  Explosive Toad: Knallfrosch
  Ferret Bomber: Frettchenbomber
  Giraffodile: Giraffodil
  Goblin Werewolf: Goblinwerwolf
  Gorillion: {name: Gorillöwe, also: [Gorilloewe]}
  Grave Robber: {name: Grabräuber, also: [Grabraeuber]}
  Harpy Mother: Harpyienmutter
  Kangasaurus Rex: {name: Kängusaurus Rex, also: [Kaengusaurus Rex]}
  Killer Bee: Killerbiene
  Lone Yeti: Einsamer Yeti
  Luchataur: El Tauro
  Mysterious Mermaid: {name: Ködernixe, also: [Koedernixe]}
  Plated Scorpion: Titanoskorp
  Rhino Turtle: Panzernashorn
  Shark Dog: Haihund
  Sharky Crab-Dog-Mummypus: {name: Wilde Chimäre, also: [Wilde Chimaere]}
  Shield Bugs: Schildwanzen
  Snail Hydra: Schneckenhydra
  Snail Thrower: Schneckenschleuder
  Spider Owl: Eulenspinne
  Strange Barrel: Befremdlicher Bottich
  Tiger Squirrel: {name: Tigerhörnchen, also: [Tigerhoernchen]}
  Turbo Bug: {name: Turbokäfer, also: [Turbokaefer]}
  Tusked Extorter: {name: Steuereintröter, also: [Steuereintroeter]}
  Urchin Hurler: Seeigel-Bola
