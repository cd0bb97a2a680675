fields:
  name: название, имя
  power: сила
  copies: копий, копии
  keyword: слово, свойство
  kind: вид, эффект
  set: набор
  text: текст
  reaches: затрагивает
  supported: поддерживается
  needs: требует
reaches:
  you: меня, вас, себя
  partner: партнёра
  both-opponents: обоих, обоих-противников
  chosen-opponent: выбранного, выбранного-противника
  left-opponent: левого, левого-противника
supported:
  "yes": да
  "no": нет
operators:
  and: и
  or: или
  not: не
