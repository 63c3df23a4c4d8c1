#pragma once

#include "model/movie/cast/MemberUses.h"

#include <QDialog>

#include <vector>

class QLabel;
class QListWidget;

namespace footlight::views {

class Document;

/// The first few uses of the members, a line each. Members that only use one another give an empty text.
QString describeUses(const movie::Movie& movie, const std::vector<MemberId>& members);

/// The window of Find in Score. It keeps up with edits, and choosing a row goes to that use.
class UseList : public QDialog {
    Q_OBJECT

public:
    UseList(Document& document, QWidget* parent);

    void showUsesOf(const std::vector<MemberId>& members);

signals:
    void spanReached();
    void scriptRequested(footlight::MemberId member, int line);

private:
    void refresh();
    void goTo(int row);

    Document& m_document;
    QLabel* m_summary;
    QListWidget* m_list;
    std::vector<MemberId> m_members;
    std::vector<std::pair<MemberId, movie::MemberUse>> m_rows;
};

} // namespace footlight::views
