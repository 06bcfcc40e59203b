package hypershift

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/internal/upstreamtest"
)

// crdField is a field of the spec in one of upstream's CRDs.
type crdField struct {
	table  *Table
	path   string
	schema object.Object
	// operator and techPreview say which CRD it is in.
	operator    Minor
	techPreview bool
}

func (f crdField) String() string {
	return fmt.Sprintf("%s's %s in %s", f.table.Kind, f.path, f.operator)
}

// otherPlatforms are the keys that only a cloud can use.
var otherPlatforms = []string{"aws", "azure", "gcp", "ibmcloud", "powervs", "kms", "autoNode"}

// crdFields returns every field that the three platforms can use, in 4.19 to 4.22.
func crdFields(t *testing.T) (fields []crdField) {
	t.Helper()
	var walk func(crdField)
	walk = func(field crdField) {
		fields = append(fields, field)
		below := field
		for _, name := range slices.Sorted(maps.Keys(field.schema.Map("properties"))) {
			if !slices.Contains(otherPlatforms, name) {
				below.path, below.schema = field.path+"."+name, field.schema.Map("properties."+name)
				walk(below)
			}
		}
		if below.path, below.schema = field.path+"[]", field.schema.Map("items"); below.schema != nil {
			walk(below)
		}
	}
	for operator := Minor(19); operator <= 22; operator++ {
		for _, featureSet := range []string{"", "-techpreview"} {
			for file, table := range map[string]*Table{"hostedclusters.yaml": ClusterFields, "nodepools.yaml": PoolFields} {
				data, err := os.ReadFile(upstreamtest.Glob(t, "crds/hypershift-"+operator.String()+featureSet+"/"+file)[0])
				if err != nil {
					t.Fatal(err)
				}
				crds, err := object.Parse(data)
				if err != nil {
					t.Fatal(err)
				}
				walk(crdField{table, Spec, crds[0].Map("spec.versions[0].schema.openAPIV3Schema.properties.spec"), operator, featureSet != ""})
			}
		}
	}
	if len(fields) < 4000 {
		t.Fatalf("found only %d fields", len(fields))
	}
	return fields
}

func TestTheTableAgainstTheCRDs(t *testing.T) {
	fields := crdFields(t)
	t.Run("every field has a row", func(t *testing.T) {
		for _, field := range fields {
			if isLeaf := field.schema["properties"] == nil && field.schema["items"] == nil; isLeaf && field.table.EffectOf(field.path) == nil {
				t.Errorf("%s has no row that says what its change does", field)
			}
		}
	})
	t.Run("every row has a field, in the releases that it says", func(t *testing.T) { checkRowsExist(t, fields) })
	t.Run("every transition rule is known", func(t *testing.T) { checkTransitionRules(t, fields) })
	t.Run("defaults and limits are the CRD's", func(t *testing.T) {
		for _, field := range fields {
			checkDefault(t, field)
			checkLimits(t, field)
		}
	})
	t.Run("every reference is known", func(t *testing.T) {
		for _, field := range fields {
			// The API has no other use for an object whose only field is a name.
			isReference := len(field.schema.Map("properties")) == 1 && field.schema.Get("properties.name.type") == "string"
			names := func(row *Row) bool { return matches(row, field.path+".name") }
			if isReference && field.path != Attachments+"[]" && !slices.ContainsFunc(field.table.naming, names) {
				t.Errorf("%s names an object, and no row says which kind", field)
			}
		}
	})
}

func matches(row *Row, field string) bool {
	if before, after, hasStar := strings.Cut(row.Path, "*"); hasStar {
		return strings.HasPrefix(field, before) && strings.HasSuffix(field, after)
	}
	return keypath.WithoutIndexes(row.Path) == field
}

func checkRowsExist(t *testing.T, fields []crdField) {
	t.Helper()
	for _, table := range tables {
		for _, row := range table.Where(func(row *Row) bool { return keypath.Within(row.Path, Spec) }) {
			since, techPreview := Minor(23), true
			for _, field := range fields {
				if field.table == table && matches(row, field.path) {
					since, techPreview = min(since, field.operator), techPreview && field.techPreview
				}
			}
			if since != cmp.Or(row.Since, 19) || (since <= 22 && techPreview != row.TechPreview) {
				t.Errorf("%s is in the CRDs since %s, as a technology preview: %v", row.Path, since, techPreview)
			}
		}
	}
}

// This covers more than the keys can set, since overrides can set any field.
func checkTransitionRules(t *testing.T, fields []crdField) {
	t.Helper()
	enforced := map[*Row]bool{}
	for _, field := range fields {
		for _, rule := range object.Texts(field.schema.Root(nil).Each("x-kubernetes-validations[].rule")) {
			_, rest, isTransition := strings.Cut(rule, "oldSelf")
			if !isTransition {
				continue
			}
			// A rule such as self.services == oldSelf.services is about the field that it names.
			subject := field.path + rest[:strings.IndexAny(rest+" ", " )")]
			row := field.table.EffectOf(subject)
			if enforced[row] = true; row == nil || (row.Effect != Immutable && row.Effect != ByValue) {
				t.Errorf("%s has the rule %s", field, rule)
			}
		}
	}
	for _, table := range tables {
		for _, row := range table.Rows {
			if row.Effect == Immutable && !enforced[row] {
				t.Errorf("no CRD has a rule that makes %s immutable", row.Path)
			}
		}
	}
}

func checkDefault(t *testing.T, field crdField) {
	t.Helper()
	ours, theirs := field.table.Default(field.path), field.schema["default"]
	_, isMap := theirs.(map[string]any)
	// These two hold OpenShift's own types, which pinned CRDs fill in.
	isForeign := keypath.Within(field.path, "spec.configuration") || keypath.Within(field.path, IngressPublishing)
	if theirs != nil && !reflect.DeepEqual(ours, theirs) && (ours != nil || (!isMap && !isForeign && theirs != "")) {
		t.Errorf("the default of %s is %v, not %v", field, theirs, ours)
	}
	if row := field.table.Row(field.path); ours != nil && theirs == nil && !row.Assumed {
		t.Errorf("the API server does not fill in %s; mark its row as Assumed", field)
	}
	// An empty block is a placeholder.
	if isMap && !isForeign && !object.IsEmpty(theirs) {
		filled := field.table.Unstated(field.path)
		object.Leaves("", theirs, func(path string, value any) {
			if block, _ := filled.(map[string]any); object.Object(block).Get(path) != value {
				t.Errorf("the default of %s is %v, not %v", field, theirs, filled)
			}
		})
	}
}

func checkLimits(t *testing.T, field crdField) {
	t.Helper()
	row := field.table.Row(field.path)
	if row == nil || row.Limits.Max == 0 {
		return
	}
	for _, keyword := range []string{"maxLength", "maxItems", "maxProperties", "maximum"} {
		if most, bounded := field.schema[keyword].(int64); bounded && int(most) != row.Limits.Max {
			t.Errorf("the limit of %s is %d, not %d", field, most, row.Limits.Max)
		}
	}
}

// A misspelt constant would read nothing, and no rule would notice.
func TestEveryNamedPathIsAField(t *testing.T) {
	exists := map[string]bool{}
	for _, field := range crdFields(t) {
		exists[field.path] = true
	}
	files := token.NewFileSet()
	source, err := parser.ParseFile(files, "paths.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	checked, err := (&types.Config{}).Check("hypershift", files, []*ast.File{source}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range checked.Scope().Names() {
		if path := constant.StringVal(checked.Scope().Lookup(name).(*types.Const).Val()); !exists[path] {
			t.Errorf("%s is %s, which no CRD has", name, path)
		}
	}
}
