#pragma once

#include "model/base/Result.h"
#include "model/storage/InputFiles.h"

#include <QDir>
#include <QMap>

namespace footlight::publish {

/// Puts a stand-alone program in its folder. A list in that folder names what publishing made, and nothing else is ever
/// replaced or removed.
class Delivery {
public:
    /// `earlierFiles` are the movie and the launcher of the program that is there, for a folder without a list.
    Delivery(const QDir& folder, const QStringList& earlierFiles);

    /// The paths of the movies that the user has put in the folder.
    QStringList addedMovies() const;

    /// Moves all that is in `assembled` into the folder, and removes what is left of the earlier program. A file of
    /// the user's that is in the way gets another name. The answer has the new names by the old.
    Result<QMap<QString, QString>> deliver(const QDir& assembled, const storage::InputFiles& inputs) const;

private:
    bool isPublished(const QString& place) const;
    /// The user's files that the one at `place` would replace, or that would be played in its stead.
    QStringList obstaclesTo(const QString& place, const QDir& assembled) const;

    QDir m_folder;
    /// By place. Movies have a hash, since the user may put a copy over one.
    QMap<QString, QString> m_published;
};

} // namespace footlight::publish
