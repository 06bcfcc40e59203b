package plan

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/yamledit"
)

func (o *outcome) judgeHostedCluster(u *update) {
	if slices.Contains(u.judged, hypershift.Spec) {
		return
	}
	o.judgeVersionStep(u)
	if u.movesRelease() {
		u.addEffect(diag.InPlace, "the control plane moves to "+u.freshRelease().String())
	}
	o.judgeEtcdKey(u)
	o.judgeFeatureSet(u)
	o.judgeCatalogs(u)
	for _, row := range u.rowsWith(hypershift.WrittenOnce) {
		o.warnf(RuleIngressNotUpdated, o.traceAll(u.ref, row.differences),
			"after the merge, make the same change to the IngressController named default in the hosted cluster",
			"%s, but HyperShift writes the hosted cluster's IngressController only once, when it creates the cluster",
			object.Enclosing(row.differences, u.old, u.fresh))
	}
}

func (o *outcome) judgeCatalogs(u *update) {
	before, after := hypershift.ReadCluster(u.old), hypershift.ReadCluster(u.fresh)
	switch {
	case before.HasDefaultCatalogs() == after.HasDefaultCatalogs() || u.isRefused():
	case after.HasCatalogsInGuest():
		o.warnf(RuleChangeIgnored, o.trace(u.ref, hypershift.DisableDefaultCatalogs),
			"after the merge, make the same change to the OperatorHub named cluster in the hosted cluster",
			"the change has no effect: the catalogs run in the hosted cluster, where HyperShift switches them on or off only at creation")
	case after.HasDefaultCatalogs():
		u.addEffect(diag.InPlace, "Red Hat's own catalogs are switched on")
	default:
		u.addEffect(diag.InPlace, "Red Hat's own catalogs are switched off, so operators from them keep running and get no upgrade")
	}
}

func (o *outcome) judgeFeatureSet(u *update) {
	before, after := u.old.Text(hypershift.FeatureSet), u.fresh.Text(hypershift.FeatureSet)
	switch found := u.within(hypershift.FeatureSet); {
	case len(found) > 0 && hypershift.IsFinalFeatureSet(before):
		at := o.trace(u.ref, hypershift.FeatureSet)
		o.refuse(u, refusal{RuleImmutableField, found[0], at, "a cluster cannot leave this feature set", insteadOfChanging(u.ref)})
	case !hypershift.IsFinalFeatureSet(after):
	case len(found) > 0:
		u.addEffect(diag.InPlace, "the control plane restarts with the features of "+after+", which cannot be undone")
		o.warnf(RuleFinalFeatureSet, o.trace(u.ref, hypershift.FeatureSet),
			"do this only to a cluster that you can throw away; then "+o.howToAccept(RuleFinalFeatureSet),
			"the cluster can never leave the feature set %s, and OpenShift then supports no upgrade to a later minor version", after)
	case u.minorStep() > 0:
		o.warnf(RuleFinalFeatureSet, o.trace(u.ref, hypershift.ReleaseImage), "create a new cluster with the later version",
			"OpenShift supports no upgrade to a later minor version for a cluster with the feature set %s", after)
	}
}

func (o *outcome) judgeEtcdKey(u *update) {
	found := u.within(hypershift.Encryption)
	if len(found) == 0 {
		return
	}
	inUse := hypershift.ReadCluster(u.old).EtcdKeyInUse()
	active, backup := u.fresh.Text(hypershift.ActiveEtcdKey), u.fresh.Text(hypershift.BackupEtcdKey)
	r := refusal{
		rule:       RuleEtcdKeyReplaced,
		Difference: object.Difference{Field: hypershift.ActiveEtcdKey, From: inUse, To: u.fresh.Get(hypershift.ActiveEtcdKey)},
		at:         o.trace(u.ref, hypershift.ActiveEtcdKey), why: "data that is encrypted with the old etcd key can become unreadable",
		instead: "to rotate the key, keep the old one as the backup: set secrets.etcdBackupKey: " + yamledit.Scalar(inUse),
	}
	switch {
	case inUse == "" && u.old.Text(hypershift.EncryptionType) != "" && u.changes(hypershift.EncryptionType):
		r.Difference, r.instead = u.within(hypershift.EncryptionType)[0], insteadOfChanging(u.ref)
		o.refuse(u, r)
	case inUse == "" && active != "":
		u.addEffect(diag.InPlace, "each Secret is encrypted in etcd the next time that it is written")
	case inUse == active:
	case active == "":
		r.instead = "encryption cannot be turned off, so keep secrets.etcdKey: " + yamledit.Scalar(inUse)
		o.refuse(u, r)
	case backup != inUse:
		o.refuse(u, r)
	default:
		u.addEffect(diag.InPlace, "the etcd key is rotated, and the API servers restart")
	}
	if dropped := u.old.Text(hypershift.BackupEtcdKey); dropped != "" && dropped != active && dropped != backup && !u.isRefused() {
		o.warnf(RuleEtcdBackupKeyDropped, o.traceAll(u.ref, found),
			"merge only after every encrypted object in the hosted cluster has been written again with the newer key",
			"the backup key %q is removed, so any data that is still encrypted with it may become unreadable", dropped)
	}
}
