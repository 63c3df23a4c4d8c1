-- Shows a run of pictures from the Cast one after another, like a flip book.
-- Answers: resetGame.

property spriteNum
property pFirstPicture, pLastPicture, pFramesEach, pOrder
property pPictures     -- the members, in the order they are shown
property pPlace        -- the position in that list of the one that is up
property pFramesShown  -- how long it has been up

on beginSprite me
  me.resetGame()
end

on parametersChanged me
  me.resetGame()
end

on exitFrame me
  pFramesShown = pFramesShown + 1
  if pFramesShown < pFramesEach or pPictures.count < 2 then exit
  pFramesShown = 0

  if pOrder = #random then
    -- Any picture but the present one.
    pPlace = (pPlace + random(pPictures.count - 1) - 1) mod pPictures.count + 1
  else if pPlace < pPictures.count or pOrder <> #once then
    pPlace = pPlace mod pPictures.count + 1
  end if
  sprite(spriteNum).member = pPictures[pPlace]
end

on resetGame me
  pPictures = me.picturesInOrder()
  pPlace = 1
  pFramesShown = 0
  if pPictures.count > 0 then sprite(spriteNum).member = pPictures[1]
end

on picturesInOrder me
  pictures = []
  if not (ilk(pFirstPicture, #member) and ilk(pLastPicture, #member)) then return pictures
  if pFirstPicture.type <> #bitmap or pLastPicture.type <> #bitmap then return pictures

  first = pFirstPicture.memberNum
  last = pLastPicture.memberNum
  repeat with number = min(first, last) to max(first, last)
    picture = member(number, pFirstPicture.castLibNum)
    if picture.type <> #bitmap then next repeat
    if first <= last then pictures.append(picture)
    else pictures.addAt(1, picture)
  end repeat

  if pOrder = #backAndForth then
    repeat with i = pictures.count - 1 down to 2
      pictures.append(pictures[i])
    end repeat
  end if
  return pictures
end


on getPropertyDescriptionList me
  -- Offer the next picture, and any after it whose names begin with the same word.
  own = sprite(the currentSpriteNum).member
  last = own
  repeat while own.type = #bitmap
    other = member(last.memberNum + 1, own.castLibNum)
    if other.type <> #bitmap then exit repeat
    if last <> own and other.name.word[1] <> own.name.word[1] then exit repeat
    last = other
  end repeat

  settings = [:]
  settings[#pFirstPicture] = [#comment: "First picture:", #format: #bitmap, #default: own]
  settings[#pLastPicture] = [#comment: "Last picture:", #format: #bitmap, #default: last, \
    #help: "Every picture between the two in the Cast is shown. Choose an earlier one to run backward."]
  settings[#pFramesEach] = [#comment: "Frames for each:", #format: #integer, #default: 4, #range: [#min: 1, #max: 60]]
  settings[#pOrder] = [#comment: "Order:", #format: #symbol, #default: #loop, \
    #range: [#loop, #backAndForth, #once, #random]]
  return settings
end

on getDropHints me
  return [#suits: ["Bird"]]
end

on getBehaviorTooltip me
  return "Shows a run of pictures in turn, like a flip book."
end

on getBehaviorDescription me
  return "Steps through the pictures that lie between two members of the Cast, even while the playhead is held on " & \
    "one frame. Try it on the Library's three Bird Wings pictures, going back and forth."
end

on isOKToAttach me, spriteType, channel
  if spriteType <> #graphic then return FALSE
  return sprite(channel).member.type = #bitmap
end

on getRefusalReason me, spriteType, channel
  return "Cycle Pictures swaps pictures. Drop it on the first picture of the run."
end
