#pragma once

#include "model/movie/Movie.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <map>
#include <vector>

namespace footlight::views {

class Document;

/// Keeps linked members up to date with their files.
///
/// A link is followed only if this user's settings say that the member's very bytes were once read from, or approved
/// for, that path. Any other path is not so much as looked for. So a stranger's movie cannot borrow the approval given
/// to another movie, and a picture that has been painted on is not overwritten.
class LinkedFiles : public QObject {
    Q_OBJECT

public:
    enum class State { Unlinked, Followed, NotFollowed, Missing, Unreadable };

    explicit LinkedFiles(Document& document, QObject* parent = nullptr);

    State state(MemberId id) const;
    /// Where the member is linked to and how that stands, in plain text. Empty if it is not linked.
    QString describe(const movie::Member& member) const;
    std::vector<MemberId> membersIn(State state) const;

    /// Records that the user chose this member's link.
    static void approve(const movie::Member& member);
    /// Approves the members' links and reloads them.
    void allow(const std::vector<MemberId>& members);
    /// Links a picture or sound to another file. Other missing files that are in the same folder are linked too.
    void relink(MemberId id, const QString& path);
    void unlink(const std::vector<MemberId>& members);

signals:
    void statesChanged();

private:
    struct Link {
        std::shared_ptr<const std::string> bytes;
        QString path;
        bool isApproved = false;
    };
    /// How a file was when it was last looked at.
    struct Source {
        QString stamp; ///< Empty for a missing file.
        QString problem;
        bool isStale = false;
    };

    void review(const std::vector<MemberId>& members);
    void watch();
    void reload();

    Document& m_document;
    std::map<MemberId, Link> m_links;
    std::map<QString, Source> m_sources;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace footlight::views
