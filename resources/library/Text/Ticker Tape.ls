-- Runs this sprite's text through its box, as one endless line.

property spriteNum
property pSpeed, pDirection, pGap
property pMember, pOwnText, pOwnWrap, pOwnAlignment
property pTape      -- the text as one line, with the gap after it
property pPosition  -- how many letters have gone by
property pLastTime

on beginSprite me
  pMember = sprite(spriteNum).member
  pOwnText = pMember.text
  pOwnWrap = pMember.wordWrap
  pOwnAlignment = pMember.alignment
  pMember.wordWrap = FALSE
  pMember.alignment = #left
  pPosition = 0
  me.parametersChanged()
end

on languageChanged me
  pOwnText = pMember.writtenText
  me.parametersChanged()
end

on parametersChanged me
  pTape = EMPTY
  repeat with i = 1 to pOwnText.line.count
    pTape = pTape & pOwnText.line[i]
    repeat with blank = 1 to pGap
      pTape = pTape & SPACE
    end repeat
  end repeat
  me.showTape()
end

-- These belong to the member, which outlasts this sprite.
on endSprite me
  pMember.text = pOwnText
  pMember.wordWrap = pOwnWrap
  pMember.alignment = pOwnAlignment
end

on exitFrame me
  if voidP(pLastTime) then pLastTime = the milliseconds
  letters = pSpeed * (the milliseconds - pLastTime) / 1000.0
  pLastTime = the milliseconds
  if pDirection = #right then letters = -letters
  pPosition = pPosition + letters
  me.showTape()
end

on showTape me
  size = pTape.length
  if size = 0 then exit
  first = (integer(pPosition) mod size + size) mod size + 1

  -- Enough to fill the box, even with the thinnest letters.
  wanted = 6 * sprite(spriteNum).width / pMember.fontSize + 1
  shown = chars(pTape, first, size)
  repeat while shown.length < wanted
    shown = shown & pTape
  end repeat
  pMember.text = chars(shown, 1, wanted)
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pSpeed] = [#comment: "Letters a second:", #format: #integer, #default: 8, #range: [#min: 1, #max: 60]]
  settings[#pDirection] = [#comment: "Moves to the:", #format: #symbol, #default: #left, #range: [#left, #right]]
  settings[#pGap] = [#comment: "Spaces between repeats:", #format: #integer, #default: 6, \
    #range: [#min: 0, #max: 100]]
  return settings
end

on getDropHints me
  return [#sprite: [#shows: #text, #name: "Ticker", #text: "Your news goes here"], #suits: [#text]]
end

on getBehaviorTooltip me
  return "Scrolls a text sideways, over and over."
end

on getBehaviorDescription me
  return "Scrolls this text through its box as one line that never ends, like a news ticker. Several lines " & \
    "follow one another. It moves a letter at a time, so a font with letters of equal width runs most evenly."
end

on isOKToAttach me, spriteType, channel
  if spriteType <> #graphic then return FALSE
  return [#text, #field, #button].getPos(sprite(channel).member.type) > 0
end

on getRefusalReason me, spriteType, channel
  return "Ticker Tape needs a text. Make one with the Text tool and drop this on it."
end
