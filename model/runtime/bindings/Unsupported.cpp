// The one list of Director's names that Footlight does not support. The interpreter, the Script window's help, the
// Problems window, the import report and the manual all read it.
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/References.h"

namespace footlight::runtime {

namespace {

/// A name has an owner if it means something else elsewhere, or is so plain a word that a script may mean its own.
constexpr lingo::UnsupportedFeature unsupportedFeatures[] = {
    {.title = "3D",
     .names
     = "active3dRenderer addBackdrop addCamera addChild addModifier addOverlay addToWorld ambientColor angleBetween "
       "animationEnabled antiAliasingEnabled antiAliasingSupported autoCameraPosition bevelDepth bevelType camera "
       "cameraCount cameraPosition cameraRotation cloneModelFromCastmember cloneMotionFromCastmember cross "
       "crossProduct deleteCamera deleteGroup deleteLight deleteModel deleteModelResource deleteMotion deleteShader "
       "deleteTexture diffuseColor directionalColor directionalPreset displayFace displayMode distanceTo dot "
       "dotProduct extrude3D generateNormals getHardwareInfo getNormalized getRendererServices getWorldTransform group "
       "insertBackdrop insertOverlay interpolate inverse invert isInWorld light loadFile model modelResource "
       "modelsUnderLoc modelsUnderRay modelUnderLoc motion newCamera newGroup newLight newMesh newModel "
       "newModelResource newMotion newShader newTexture normalize perpendicularTo pointAt preferred3dRenderer "
       "preRotate randomVector reflectivity registerForEvent registerScript removeFromWorld removeModifier resetWorld "
       "revertToWorldDefaults rotate sendEvent shader smoothness specularColor spriteSpaceToWorldSpace targetFrameRate "
       "texture textureMember textureType transform tunnelDepth unregisterAllEvents useTargetFrameRate vector "
       "worldSpaceToSpriteSpace",
     .onlyWarns = true},
    {.title = "Flash, DVD, QuickTime VR and streamed sound",
     .names
     = "url actionsEnabled activateAtLoc activateButton angleCount aspectRatio audioChannelCount audioExtension "
       "audioFormat audioSampleRate audioStream audioStreamCount bitRate bitsPerSample broadcastProps bufferSize "
       "buttonCount buttonsEnabled bytesStreamed callFrame chapterCount clearAsObjects clearError clickMode "
       "closedCaptions defaultRect defaultRectMode digitalVideoType displayRealLogo dvdTimeCodeToMS enableHotSpot "
       "endTellTarget eventPassMode fieldOfView findLabel fixedRate flashRect flashToStage frameStep fullScreen "
       "getError getErrorString getFlashProperty getHotSpotRect getVariable goToFrame hitTest hotSpotEnterCallback "
       "hotSpotExitCallback imageEnabled invertMask isVRMovie lastError loopBounds mediaStatus motionQuality "
       "mouseLevel mouseOverButton newObject nodeEnterCallback nodeExitCallback nodeType numChannels obeyScoreRotation "
       "originH originMode originPoint originV percentBuffered percentPlayed playBackMode "
       "playFromToTime playing playRate posterFrame preLoadBuffer preLoadTime printAsBitmap ptToHotSpotID "
       "qtRegisterAccessKey qtUnRegisterAccessKey realPlayerNativeAudio realPlayerPromptToInstall realPlayerVersion "
       "regPointVertex returnToTitle rootMenu scaleMode selectAtLoc selectButton selectButtonRelative selectedButton "
       "setCallback setFlashProperty settingsPanel setTrackEnabled setVariable showProps soundChannel sourceFileName "
       "stageToFlash startTimeList staticQuality stopTimeList streamMode streamName streamSize subPicture "
       "subPictureCount subPictureType tellTarget titleCount titleMenu trackCount trackEnabled trackNextKeyTime "
       "trackNextSampleTime trackPreviousKeyTime trackPreviousSampleTime trackStartTime trackStopTime trackText "
       "trackType triggerCallback videoFormat viewH viewPoint viewScale viewV warpMode",
     .onlyWarns = true},
    {.title = "Flash, DVD, QuickTime VR and streamed sound",
     .names = "audio center controller copyrightInfo crop currentTime curve mask password pause play quality resume "
              "rewind scale seek sound static stop stream translation userName video volume",
     .owner = types::member,
     .onlyWarns = true},
    {.title = "Flash, DVD, QuickTime VR and streamed sound",
     .names
     = "antiAlias audio controller directToStage frame frameReady hold loop mediaReady node nudge pan pause play "
       "playlist print quality resume rewind scale seek sound state static stop swing tilt translation video",
     .owner = types::sprite},
    {.title = "Menus and the desktop",
     .names = "checkMark close displayTemplate menu menuItem mergeDisplayTemplate mergeProps open"},
    {.title = "Menus and the desktop", .names = "maximize minimize restore", .owner = types::window, .onlyWarns = true},
    {.title = "Menus and the desktop", .names = "forget", .owner = types::stage},
    {.title = "Menus and the desktop", .names = "appMinimize installMenu", .onlyWarns = true},
    {.title = "Menus and the desktop",
     .names = "displaySystemTrayMessage maximize minimize moveToBack moveToFront notifyUser restore",
     .owner = types::stage,
     .onlyWarns = true},
    {.title = "Menus and the desktop", .names = "systemTrayIcon systemTrayTooltip", .owner = types::stage},
    {.title = "Menus and the desktop",
     .names = "drawRect rect",
     .owner = types::stage,
     .isAboutSetting = true,
     .onlyWarns = true},
    {.title = "Other programs and the file system",
     .names = "copyToClipboard displayOpen displaySave getFinderInfo getOSDirectory linkAs mci movieFileSize "
              "pasteClipboardInto printFrom restart save saveMovie setFilterMask setFinderInfo setNewLineConversion "
              "shutDown"},
    {.title = "Other programs and the file system", .names = "fileSize", .owner = lingo::Type::System},
    {.title = "Other programs and the file system", .names = "creationDate modifiedDate", .owner = types::member},
    {.title = "Other programs and the file system",
     .names = "updateMovieEnabled",
     .owner = lingo::Type::System,
     .isAboutSetting = true},
    {.title = "Other programs and the file system", .names = "fileName", .owner = types::stage, .isAboutSetting = true},
    {.title = "Other Xtras, and XObjects",
     .names = "doneParsing ignoreWhiteSpace interface makeList makeSubList mMessageList parseString parseURL "
              "showResFile showXlib xFactoryList",
     .onlyWarns = true},
    {.title = "Other Xtras, and XObjects", .names = "xtra", .owner = lingo::Type::System, .onlyWarns = true},
    {.title = "Other Xtras, and XObjects", .names = "version", .owner = types::fileIo},
    {.title = "Other Xtras, and XObjects",
     .names = "closeDA closeResFile closeXlib openDA openResFile openXlib",
     .onlyWarns = true},
    {.title = "Score recording",
     .names = "beginRecording clearFrame deleteFrame duplicateFrame endRecording insertFrame score scoreSelection "
              "setScriptList updateFrame"},
    {.title = "Score recording",
     .names = "activeCastLib frameLabel framePalette frameScript frameSound1 frameSound2 frameTempo frameTransition",
     .owner = lingo::Type::System,
     .isAboutSetting = true},
    {.title = "Score recording", .names = "name scriptNum type", .owner = types::sprite, .isAboutSetting = true},
    {.title = "Rich text and embedded fonts",
     .names = "bitmapSizes characterSet fontList missingFonts originalFont outlineFontList recordFont substituteFont"},
    {.title = "Rich text and embedded fonts", .names = "selEnd selStart", .owner = types::member},
    {.title = "Rich text and embedded fonts",
     .names = "alignment charSpacing fixedLineSpace lineHeight range ref setContents setContentsAfter "
              "setContentsBefore textHeight",
     .owner = lingo::Type::String},
    {.title = "Rich text and embedded fonts", .names = "text", .owner = lingo::Type::String, .isAboutSetting = true},
    {.title = "Palettes", .names = "puppetPalette", .onlyWarns = true},
    {.title = "Palettes",
     .names = "palette paletteRef",
     .owner = types::member,
     .isAboutSetting = true,
     .onlyWarns = true},
    {.title = "Cursors made of members", .names = "autoMask castMemberList cursorSize hotSpot"},
    {.title = "Cursors made of members", .names = "interval", .owner = types::member},
    {.title = "Other parts of Director",
     .names = "editableText immediateSprite media moveableSprite playAccel scriptsEnabled thumbnail"},
    {.title = "Other parts of Director", .names = "pattern", .owner = types::member, .onlyWarns = true},
    {.title = "Other parts of Director", .names = "immediate pattern", .owner = types::sprite},
    {.title = "Other parts of Director", .names = "zoomBox", .onlyWarns = true},
    {.title = "Events that are never sent",
     .names = "activateApplication deactivateApplication DVDeventNotification EvalScript savedLocal sendXML startUp "
              "streamStatus trayIconMouseDoubleClick trayIconMouseDown trayIconRightMouseDown zoomWindow"},
};

} // namespace

void addUnsupportedNames(lingo::Vocabulary& vocabulary)
{
    for (const lingo::UnsupportedFeature& feature : unsupportedFeatures)
        vocabulary.add(feature);
}

} // namespace footlight::runtime
