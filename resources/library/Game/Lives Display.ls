-- Shows the lives: as a number in a text, or as a row of this sprite's picture.
-- Answers: livesChanged, resetGame. Sends: livesChanged.

global gLives  -- VOID until the game has begun

property spriteNum
property pLives, pLabel

on beginSprite me
  sprite(spriteNum).scrollRate = point(0, 0)
  me.resetGame()
end

-- Being hidden belongs to the channel, so it would pass to the next sprite there.
on endSprite me
  sprite(spriteNum).visible = TRUE
end

on resetGame me
  if voidP(gLives) then
    gLives = pLives
    sendAllSprites(#livesChanged, gLives)
  else
    me.livesChanged(gLives)
  end if
end

on languageChanged me
  me.parametersChanged()
end

on parametersChanged me
  me.livesChanged(gLives)
end

on livesChanged me, lives
  -- The other pictures in the row are clones, which have this behavior too.
  if sprite(spriteNum).original <> spriteNum then exit

  if [#text, #field, #button].getPos(sprite(spriteNum).member.type) = 0 then
    me.showRow(min(lives, 20))
  else if pLabel = EMPTY then
    sprite(spriteNum).member.text = string(lives)
  else
    sprite(spriteNum).member.text = translate(pLabel) && lives
  end if
end

on showRow me, lives
  repeat with other in sprite(spriteNum).clones
    removeClone(other)
  end repeat
  sprite(spriteNum).visible = lives > 0
  repeat with i = 1 to lives - 1
    cloneSprite(spriteNum, sprite(spriteNum).loc + point(i * (sprite(spriteNum).width + 4), 0))
  end repeat
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pLives] = [#comment: "Lives at the start:", #format: #integer, #default: 3, #range: [#min: 1, #max: 20]]
  settings[#pLabel] = [#comment: "Label:", #format: #string, #default: "Lives:", \
    #help: "Shown before the number, in a text."]
  return settings
end

on getDropHints me
  return [#sprite: [#shows: #text, #name: "Lives", #text: "Lives: 3"], #suits: ["Heart", "Lives"]]
end

on getBehaviorTooltip me
  return "Shows the lives, as a number or a row of hearts."
end

on getBehaviorDescription me
  return "Sets how many lives a game begins with, and shows how many are left. On a text it writes the number. On " & \
    "a picture, such as the Library's Heart, it shows one for each life, in a row to the right. Lives carry " & \
    "over from scene to scene until Reset Score brings them back."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Lives Display needs something to show. Drop it on a text, or on a picture such as a heart."
end
