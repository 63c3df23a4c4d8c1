#pragma once

#include "model/movie/Member.h"

#include <QString>

namespace footlight::publish {

/// The script that hands a file to a page, since one that is opened from disk may load nothing else. Its text is made
/// as it is read.
movie::File loadingScript(const QString& address, movie::File contents);

} // namespace footlight::publish
