/// Fontconfig's memory only looks lost, and libsndfile forgets a few kilobytes of libvorbis's for each damaged Ogg
/// file.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the sanitizer looks for this name.
extern "C" const char* __lsan_default_suppressions()
{
    return "leak:libfontconfig\nleak:libvorbis.so\n";
}
