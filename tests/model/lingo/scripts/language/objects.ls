on startMovie
  dog = new(script "Dog", "Rex")
  put dog.speak() -- expect: "Rex barks, as Rex breathes, being alive"
  put [dog.pLegs, the pName of dog, dog[#pLegs]] -- expect: [4, "Rex", 4]
  dog.pLegs = 3
  put [legs(dog), dog.ancestor.pLegs] -- expect: [3, 3]
  put [dog.handler(#legs), dog.handler(#fly)] -- expect: [1, 0]
  put dog.handlers() -- expect: [#new, #speak]
  put [ilk(dog), ilk(script "Dog"), objectP(dog), dog.script] -- expect: [#instance, #script, 1, (script "Dog")]
  put new script("Dog", "Pip").pName -- expect: "Pip"
  put script("Dog").rawNew().pName -- expect: <Void>
  put ilk(script "Life".new()) -- expect: #instance
  put call(#legs, [dog, new(script "Life"), 5]) -- expect: 3
  dog.setaProp(#pTag, 7)
  put [dog.pTag, dog.getPropAt(2), dog.count] -- expect: [7, #pName, 2]
  put [dog = dog, dog = dog.ancestor] -- expect: [1, 0]
  call(#fly, dog) -- error: An instance of “Dog” has no handler named “fly”.
end

--= parent Dog
property ancestor, pName
on new me, name
  pName = name
  ancestor = script("Animal").new()
  return me
end
on speak me
  return pName && "barks, as" && callAncestor(#speak, me)
end

--= parent Animal
property ancestor, pLegs
on new me
  pLegs = 4
  ancestor = new(script "Life")
  return me
end
on speak me
  return me.pName && "breathes," && callAncestor(#speak, me)
end
on legs
  return pLegs
end

--= parent Life
on speak me
  return "being alive"
end
