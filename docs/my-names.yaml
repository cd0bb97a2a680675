# yaml-language-server: $schema=../schemas/names.schema.json
# Made-up names, to show the format.
language: ru
names:
  Gorillion: Гориллев
  Bee Bear:
    name: Медвепчела
    gender: f
    cases: [Медвепчелы, Медвепчеле, Медвепчелу, Медвепчелой, Медвепчеле]
