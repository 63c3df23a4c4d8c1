-- Switches the movie to another of its languages when this sprite is clicked.
-- Sends: isDisabled.

global gLanguageRecalled  -- whether any of these buttons has looked for the language of the last run

property spriteNum
property pLanguage, pRemembers

on beginSprite me
  if not sendSprite(spriteNum, #isDisabled) then sprite(spriteNum).cursor = 280  -- a pointing hand
  if not pRemembers or gLanguageRecalled then exit
  gLanguageRecalled = TRUE
  remembered = getPref("language")
  if (the languageList).getPos(remembered) > 0 then the language = remembered
end

on endSprite me
  sprite(spriteNum).cursor = 0
end

on mouseUp me
  -- A press that began elsewhere and only ended here is not a click on this button.
  if the clickOn <> spriteNum or sendSprite(spriteNum, #isDisabled) then exit
  names = the languageList
  if names.count = 0 then exit
  if stringP(pLanguage) then
    the language = pLanguage
  else
    the language = names[names.getPos(the language) mod names.count + 1]
  end if
  if pRemembers then setPref("language", the language)
end


on getPropertyDescriptionList me
  choices = the languageList
  choices.addAt(1, #theNextOne)
  settings = [:]
  settings[#pLanguage] = [#comment: "Switch to:", #format: #symbol, #default: #theNextOne, #range: choices, \
    #help: "After the last language, the next one is the first again."]
  settings[#pRemembers] = [#comment: "Remember between runs:", #format: #boolean, #default: FALSE, \
    #help: "The next run turns to the chosen language as soon as this button appears. Leave it off for a kiosk."]
  return settings
end

on getProblem me
  if (the languageList).count = 0 then return "The movie has only one language. Add another with Modify > Languages."
  if stringP(pLanguage) and (the languageList).getPos(pLanguage) = 0 then
    return [#text: "The movie has no language named" && pLanguage & ".", #fix: "Switch to the Next One", \
      #values: [#pLanguage: #theNextOne]]
  end if
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: #button, #text: "Language"], #suits: ["Button", "Language"]]
end

on getBehaviorTooltip me
  return "Makes a button that switches the language."
end

on getBehaviorDescription me
  return "A click turns every text, and each picture, sound and video that has a version, to the language that you " & \
    "choose, or to the next. The movie goes on from where it is. Add languages and their translations with " & \
    "Modify > Languages."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Language Button waits for a click. Drop it on the sprite that should be clicked."
end
