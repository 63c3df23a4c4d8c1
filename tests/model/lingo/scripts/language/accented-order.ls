-- An accented letter sorts beside its plain one, and the accent decides only a tie.
on startMovie
  names = ["Zoe", "Émile", "Fay", "Ezra", "Łukasz", "Mia", "Øyvind", "Åsa"]
  sort names
  put names -- expect: ["Åsa", "Émile", "Ezra", "Fay", "Łukasz", "Mia", "Øyvind", "Zoe"]
  names.add("Çelik")
  put names[2] -- expect: "Çelik"
  put ["é" < "f", "é" > "e", "é" = "e", "É" = "é", "É" <= "é", "côte" < "cotes"] -- expect: [1, 1, 0, 1, 1, 1]
  put [min("z", "ü"), max("ñ", "o"), "ёж" < "жук", "Đà" < "Em"] -- expect: ["ü", "o", 1, 1]
  ages = ["Zoe": 1, "Émile": 2, "Emile": 3]
  ages.sort()
  put ages -- expect: ["Emile": 3, "Émile": 2, "Zoe": 1]
end
