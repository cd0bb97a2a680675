commands:
  new: новая игра, новая партия, новая
  why: почему не, почему нельзя
  outcomes: исходы
  show: стол, показать, покажи
  undo: отмена, отменить, назад
  save: сохранить, сохрани
  help: помощь, справка
  quit: выход, выйти
settings:
  life: здоровье, жизни
  mindbugs: мозгохваты
  hand: рука
  deck: колода
  discard: сброс
  out: выбыл, выбыли
  turn: ход
  mode: режим
  name: имя
  gender: род, пол
  me: я
  unused: запас
  starting_mindbugs: начальные-мозгохваты
  harvested: урожай
  readings: трактовка, трактовки
skip: пропустить, дальше, нет, не знаю, не помню, неважно
overwrite: д
