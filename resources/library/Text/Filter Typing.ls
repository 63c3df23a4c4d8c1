-- Limits what can be typed into this field.
-- Answers: filterKey. Sends: hidesTyping.

property spriteNum
property pAllows, pAlsoAllows, pCase, pMostLetters

on beginSprite me
  sprite(spriteNum).editable = TRUE
end

-- A key is typed only if keyDown passes it on.
on keyDown me
  if sendSprite(spriteNum, #hidesTyping) then pass  -- Check Answer does the typing then, and asks filterKey
  if the key = TAB and not me.hasOtherField() then exit
  if the key = RETURN and pAllows <> #anything then exit
  isCommand = charToNum(the key) < 32 or charToNum(the key) = 127 or (the commandDown and not the optionDown)
  if isCommand and the key <> RETURN then pass

  typed = me.filterKey(the key)
  if charToNum(typed) = charToNum(the key) then pass
  if typed = EMPTY then exit

  entry = sprite(spriteNum).member.text
  caret = min(the selStart, the selEnd, entry.length)
  sprite(spriteNum).member.text = me.part(entry, 1, caret) & typed & \
    me.part(entry, max(the selStart, the selEnd) + 1, entry.length)
  the selStart = caret + 1
  the selEnd = caret + 1
  stopEvent
end

-- What to type for a key, or EMPTY to refuse it.
on filterKey me, letter
  kept = sprite(spriteNum).member.text.length - (the selection).length
  if pMostLetters > 0 and kept >= pMostLetters then return EMPTY
  if not me.isAllowed(letter) then return EMPTY

  -- Lingo compares letters without their case, so the other case is the nearby character that compares as equal.
  repeat with distance in [32, 1, 80, -121]
    code = charToNum(letter)
    if pCase = #upper then code = code - distance
    if pCase = #lower then code = code + distance
    if code > 0 and numToChar(max(code, 1)) = letter then return numToChar(code)
  end repeat
  return letter
end

on isAllowed me, letter
  if pAllows = #anything or pAlsoAllows contains letter then return TRUE
  if "0123456789" contains letter then return pAllows = #digits or pAllows = #lettersAndDigits
  if pAllows <> #letters and pAllows <> #lettersAndDigits then return FALSE

  -- A to Z, and the parts of Unicode that hold other alphabets.
  code = charToNum(letter)
  if "abcdefghijklmnopqrstuvwxyz" contains letter then return TRUE
  return (code >= 192 and code < 8192 and code <> 215 and code <> 247) or (code >= 12352 and code < 55296)
end

on part me, entry, first, last
  if first > last then return EMPTY
  return chars(entry, first, last)
end

-- With no other field to move to, Tab would be typed.
on hasOtherField me
  repeat with channel = 1 to the lastChannel
    other = sprite(channel)
    if channel = spriteNum or not other.visible or [#text, #field].getPos(other.member.type) = 0 then next repeat
    if other.editable or other.member.editable then return TRUE
  end repeat
  return FALSE
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pAllows] = [#comment: "Allow:", #format: #symbol, #default: #lettersAndDigits, \
    #range: [#anything, #letters, #digits, #lettersAndDigits, #nothing]]
  settings[#pAlsoAllows] = [#comment: "Also allow:", #format: #string, #default: EMPTY, \
    #help: "Any other characters, such as a space, or .- for numbers."]
  settings[#pCase] = [#comment: "Case:", #format: #symbol, #default: #asTyped, #range: [#asTyped, #upper, #lower]]
  settings[#pMostLetters] = [#comment: "Most characters:", #format: #integer, #default: 20, \
    #range: [#min: 0, #max: 200], #help: "0 sets no limit."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: #field, #name: "Typing", #text: ""], #suits: [#field]]
end

on getBehaviorTooltip me
  return "Limits the characters, case and length of what is typed."
end

on getBehaviorDescription me
  return "Makes this text editable, and lets through only the characters that you allow, up to a length. It " & \
    "can turn letters into capitals or small letters as they are typed. The arrow keys, Backspace and Tab work " & \
    "as usual. It combines with Check Answer in either order."
end

on isOKToAttach me, spriteType, channel
  if spriteType <> #graphic then return FALSE
  return [#text, #field].getPos(sprite(channel).member.type) > 0
end

on getRefusalReason me, spriteType, channel
  return "Filter Typing needs somewhere to type. Make a field with the Field tool and drop this on it."
end
