-- Writes a global variable into this sprite's text, with numbers tidily formatted.
-- Answers: variableChanged.

property spriteNum
property pVariable, pBefore, pAfter, pDecimals, pDigits, pThousands, pDecimalMark, pUnset

-- Any script may set a global without telling anyone, so this looks in every frame.
on prepareFrame me
  me.variableChanged()
end

on variableChanged me
  shown = _global[pVariable]
  if voidP(shown) then shown = float(translate(pUnset))  -- which leaves words as they are
  if integerP(shown) or floatP(shown) then shown = me.formatted(shown)
  shown = translate(pBefore) & shown & translate(pAfter)

  -- Unlike =, getPos tells capitals from small letters.
  if [shown].getPos(sprite(spriteNum).member.text) = 0 then sprite(spriteNum).member.text = shown
end

on formatted me, number
  -- As a whole number of the smallest unit: 12.5 with two decimals is "1250".
  usualPrecision = the floatPrecision
  the floatPrecision = 0
  units = abs(float(number)) * power(10, pDecimals)
  digits = string(units + 0.000001)  -- so that a half rounds up
  the floatPrecision = usualPrecision
  repeat while digits.length < pDecimals + pDigits
    digits = "0" & digits
  end repeat

  wholeCount = digits.length - pDecimals
  written = EMPTY
  if number < 0 and units >= 0.5 then written = "-"
  repeat with i = 1 to digits.length
    if i = wholeCount + 1 then written = written & pDecimalMark
    if i > 1 and i <= wholeCount and (wholeCount - i) mod 3 = 2 then written = written & pThousands
    written = written & digits.char[i]
  end repeat
  return written
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pVariable] = [#comment: "Variable:", #format: #string, #default: "gScore", \
    #help: "The name of any global."]
  settings[#pBefore] = [#comment: "Text before:", #format: #string, #default: EMPTY, \
    #help: "A label or a currency sign."]
  settings[#pAfter] = [#comment: "Text after:", #format: #string, #default: EMPTY]
  settings[#pDecimals] = [#comment: "Decimals:", #format: #integer, #default: 0, #range: [#min: 0, #max: 6]]
  settings[#pDigits] = [#comment: "Least digits:", #format: #integer, #default: 1, #range: [#min: 1, #max: 10], \
    #help: "A shorter number gets zeros in front, as in 007."]
  settings[#pThousands] = [#comment: "Between thousands:", #format: #string, #default: ","]
  settings[#pDecimalMark] = [#comment: "Decimal mark:", #format: #string, #default: "."]
  settings[#pUnset] = [#comment: "Until it is set, show:", #format: #string, #default: "0"]
  return settings
end

on getDropHints me
  return [#sprite: [#shows: #text, #name: "Value", #text: "0"], #suits: [#text]]
end

on getBehaviorTooltip me
  return "Shows a variable, or a formatted number, in a text."
end

on getBehaviorDescription me
  return "Keeps this text showing a global variable: the score, the choice in a Radio Group, or one of your " & \
    "own. Numbers can have separators between thousands, fixed decimals, leading zeros, and a label, currency or " & \
    "unit around them."
end

on isOKToAttach me, spriteType, channel
  if spriteType <> #graphic then return FALSE
  return [#text, #field, #button].getPos(sprite(channel).member.type) > 0
end

on getRefusalReason me, spriteType, channel
  return "Show Variable needs a text. Make one with the Text tool and drop this on it."
end
