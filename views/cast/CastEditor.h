#pragma once

#include "model/movie/Member.h"
#include "views/drops/DropImport.h"

#include <QObject>

#include <functional>
#include <optional>
#include <vector>

namespace footlight::views {

class CastView;
class Document;
enum class CastSort;

/// What the Cast window does to the movie, each as one undo step.
class CastEditor : public QObject {
    Q_OBJECT

public:
    CastEditor(Document& document, CastView& view);

    /// Brings files or library items into the shown cast and selects them.
    void import(const DragData& data, ImportAs how = ImportAs::Copies, MemberId captionsFor = {});
    void addScript(movie::ScriptType type);
    /// Deletes the selected members, after a warning if anything uses them.
    void deleteSelected();
    /// Deletes the shown cast, after a warning if it has members.
    void deleteCast();
    /// Moves the members to the first empty slots of a cast.
    void moveToCast(const std::vector<MemberId>& members, int cast);
    /// Moves or copies the members to a slot and those after it. With no number, to the cast's first empty slots.
    void dropMembers(const std::vector<MemberId>& members, int cast, std::optional<int> number, bool copies);
    /// Renumbers the selected members if there are several, or else the whole of the shown cast.
    void sort(CastSort by);

signals:
    void importFailed(const QString& problems);
    void scriptAdded(footlight::MemberId member);
    /// Renumbering had an effect that the designer may not expect.
    void noticed(const QString& text);

private:
    void applyRenumbering(const QString& title, const Result<movie::Movie>& edited,
                          const std::vector<MemberId>& selected);
    void confirmDeletion(const QString& question, const QString& uses, const std::function<void()>& proceed);

    Document& m_document;
    CastView& m_view;
};

} // namespace footlight::views
