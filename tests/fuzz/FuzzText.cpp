// The small readers of text. Whatever has a writer too must read back what that writes.

#include "model/base/Encoding.h"
#include "model/base/Unicode.h"
#include "model/format/SavedGameJson.h"
#include "model/media/Captions.h"
#include "model/media/CueLines.h"
#include "model/movie/cast/Csv.h"
#include "model/movie/cast/LanguageSheet.h"
#include "model/movie/cast/TaggedWords.h"
#include "model/runtime/bindings/TextMarkup.h"
#include "model/runtime/replay/InputScript.h"
#include "model/runtime/replay/Tape.h"
#include "tests/fuzz/ChosenReader.h"
#include "tests/fuzz/RoundTrip.h"

namespace footlight::tests {

namespace {

void checkSaved(const decltype(movie::Member::content)& content)
{
    movie::Movie movie;
    if (movie.put(movie::Member{.id = {1}, .slot = {1, 1}, .content = content}))
        checkRoundTrip(movie);
}

void checkCues(const movie::Cues& cues)
{
    require(media::captionsInLines(media::captionLines(cues.captions)));
    require(media::cuePointsInLines(media::cuePointLines(cues.points)));
    checkSaved(movie::Sound{.file = movie::File::of("media/a.wav", {}), .cues = cues});
}

void readCaptionFile(std::string_view bytes)
{
    if (const auto captions = media::parseCaptions(bytes))
        checkCues({.captions = *captions});
}

void readTypedCues(std::string_view bytes)
{
    if (const auto captions = media::captionsInLines(decodeText(bytes)))
        checkCues({.captions = *captions});
    if (const auto points = media::cuePointsInLines(decodeText(bytes)))
        checkCues({.points = *points});
}

void readTranslations(std::string_view bytes)
{
    const movie::Movie movie = *movie::Movie().withSettings({.languages = {{"English"}, {"Deutsch"}, {"Svenska"}}});
    const movie::SheetText texts[] = {{"Start"}, {"Two\nlines"}, {"=1"}};
    if (const auto sheet = movie::readLanguageSheet(movie, texts, bytes)) {
        checkRoundTrip(sheet->movie);
        require(movie::readLanguageSheet(movie, texts, movie::writeLanguageSheet(sheet->movie, texts)));
    }

    const std::string cell = withLineEnds(decodeText(bytes), '\n');
    const std::string_view cells[] = {"a", cell};
    if (movie::CsvReader(withLineEnds(movie::csvRow(cells), '\n'), ',').nextRow()->back() != cell)
        qFatal("A cell reads back differently");
}

void readHtml(std::string_view bytes)
{
    movie::Text text;
    runtime::setHtml(text, decodeText(bytes));
    checkSaved(text);
    checkSaved(movie::withTaggedWords(text, movie::taggedWordsOf(text)));
    runtime::setHtml(text, runtime::htmlOf(text));
}

void readRtf(std::string_view bytes)
{
    const std::string words = runtime::wordsOfRtf(decodeText(bytes));
    if (!isValidUtf8(words))
        qFatal("The words are not UTF-8");
    std::ignore = runtime::wordsOfRtf(runtime::rtfOf(words));
}

void readTaggedWords(std::string_view bytes)
{
    movie::Text text;
    runtime::setHtml(text, "<p align=center>Press <b>Start</b></p><p>or <i>wait</i> a while</p>");
    checkSaved(movie::withTaggedWords(text, withLineEnds(decodeText(bytes), '\n')));
}

void readGame(std::string_view bytes)
{
    if (const auto game = format::readSavedGame({}, bytes))
        require(format::readSavedGame({}, format::savedGameJson({}, *game)));
}

void readInput(std::string_view bytes)
{
    std::ignore = runtime::parseInputScript(bytes);
    if (const auto tape = runtime::isRecording(bytes) ? runtime::parseRecording(bytes) : Error{})
        require(runtime::parseRecording(runtime::recordingText(*tape)));
}

} // namespace

std::vector<FuzzedReader> fuzzedReaders()
{
    return {
        {readCaptionFile,
         {"1\r\n00:00:01,500 --> 00:00:04,000\r\n<i>One</i> &amp; {\\an8}two\\Nthree\r\n\r\n2\n0:05 -> 0:06\n7\n",
          "WEBVTT\n\nNOTE a\n\nid\n00:01.000 --> 00:02.000 line:0\n<v Ann>Hi<br><00:01.500>&#233;\n"}},
        {readTypedCues, {"0:01.5 - 0:04 Hello\n  there\n1:02:03 --> 1:02:04 7", "0:12 Chorus\n4.5\tVerse"}},
        {readTranslations,
         {"Title\nEnglish,Deutsch,Used in\nStart,Los,a\n\"Two\nlines\",\"Zwei \"\"Zeilen\"\"\"\n'=1,'=2",
          "sep=;\r\nSvenska;English\r\nB\xF6rja;Start\r\n"}},
        {readHtml,
         {"<title>a</title><body bgcolor=#102030 text='#ffffff'><h1 align=right>A &lt;&#233;</h1><font size=+2 "
          "face=\"B, C\" point-size=9 color=#ff0000><a href=x><u>b</u></a></font><br><tr><td>c<td>d"}},
        {readRtf, {R"({\rtf1{\fonttbl{\f0 A;}}{\*\b c}One\par \'e9\tab\fs-24 \\ \{é})"}},
        {readTaggedWords, {"Drücke <1>Los</1>\noder <2>warte <1>kurz</2> <9>"}},
        {readGame,
         {R"({"savedGame": 1, "movie": "", "scene": "A", "framesIn": 2, "variables": [["a", 1.5], ["b", "c"]],)"
          R"( "sprites": [[1, "hero", [1, {"symbol": "d"}, {"point": [1, 2]}, {"member": 1}], null]]})"}},
        {readInput,
         {"# a\n1 move 3 -4\n1 down\n2 keydown left\n3 keyup U+00e9 12\n4 modifiers shift\n5 touch 1 2 3\n6 wheel 9",
          "recording 1\nseed 5\nframes 9\nstart 2\nloop 1\ndate 86400\nchecks 8\n1 at 0 33\n1 keydown # 3\n"
          "2 check 77\n3 lift 1\n3 keyup space\n"}},
    };
}

} // namespace footlight::tests
